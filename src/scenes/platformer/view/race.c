/* The scoreboard, and what is said at the start and at the flag. */
#include "i18n/i18n.h"
#include "scenes/platformer/view/notes.h"

static const Point BANNER = {PLATFORMER_WIDTH / 2.0, 192};
static const Lettering LOUD = {.ink = INK_GOLD, .size = 1.5, .bold = true, .label = true};
static const Lettering QUIET = {.ink = INK_TEXT, .label = true};

static void draw_scoreboard(Canvas *canvas, const PlatformerState *state)
{
  const Round *round = &state->round;
  double y = 22;

  canvas_circle(canvas, (Point){175, y}, 9, (Pen){.ink = INK_GOLD});
  canvas_text(canvas, (Point){190, y}, (Lettering){.anchor = ANCHOR_LEFT, .bold = true}, "%s/%d",
              number_rounded(round->coins - state->game.coins_left, 0).text, round->coins);
  /* Whole seconds, since a text that seldom changes is cheap to show. */
  canvas_text(canvas, (Point){PLATFORMER_WIDTH / 2.0, y}, (Lettering){.size = 1.3, .bold = true},
              "%s s", number_rounded(floor(round->time), 0).text);
  canvas_text(canvas, (Point){PLATFORMER_WIDTH - 10, y},
              (Lettering){.ink = INK_MUTED, .anchor = ANCHOR_RIGHT}, _("To beat: %s s"),
              number_rounded(round->to_beat, 2).text);
}

static void draw_result(Canvas *canvas, const Round *round)
{
  canvas_text(canvas, BANNER, LOUD, round->won ? _("New record: %s s!") : _("Finished in %s s"),
              number_rounded(round->time, 2).text);
  if (round->room == ROOM_LEVEL)
    canvas_text(canvas, (Point){BANNER.x, BANNER.y + 2 * canvas_line_height(canvas)}, QUIET, "%s",
                _("Next: the mirror image"));
}

void platformer_note_race(Canvas *canvas, const Moment *moment)
{
  const PlatformerState *state = platformer_of(moment);
  const Platformer *game = &state->game;

  if (!moment_shows(moment, PLATFORMER_AID_RACE)) {
    if (game->finished)
      canvas_text(canvas, (Point){470, 215}, LOUD, "%s", _("You made it!"));
    return;
  }

  draw_scoreboard(canvas, state);
  if (game->finished)
    draw_result(canvas, &state->round);
  else if (state->round.ticks == 0)
    canvas_text(canvas, BANNER, QUIET, "%s", _("Get every coin, then the flag"));
  else if (tile_at(game, game->player.x, game->player.y) == 'F')
    canvas_text(canvas, BANNER, LOUD, "%s", _("Coins first!"));
}
