/* The scoreboard, and what the game says between points. */
#include "i18n/i18n.h"
#include "scenes/court/view/notes.h"
#include "scenes/splashes.h"

static void draw_scores(Canvas *canvas, const Moment *moment)
{
  const Court *game = &court_of(moment)->game;
  Lettering lettering = {.ink = INK_WALL, .height = 52, .bold = true};
  if (paddle_count(moment) < SIDE_COUNT) {
    canvas_text(canvas, (Point){COURT_WIDTH / 2.0, COURT_HEIGHT - 35},
                (Lettering){.ink = INK_MUTED, .label = true}, _("Balls lost: %d"),
                game->right.score);
    return;
  }
  /* Clear of the line of text above, however large that is. */
  double y = fmax(100, 3.3 * canvas_line_height(canvas));
  canvas_text(canvas, (Point){COURT_WIDTH / 2.0 - 55, y}, lettering, "%d", game->left.score);
  canvas_text(canvas, (Point){COURT_WIDTH / 2.0 + 55, y}, lettering, "%d", game->right.score);
}

void court_draw_scoreboard(Canvas *canvas, const Moment *moment)
{
  const CourtState *court = court_of(moment);
  const Court *game = &court->game;

  if (moment_shows(moment, COURT_AID_SCORE))
    draw_scores(canvas, moment);
  if (moment_shows(moment, COURT_AID_RALLY))
    mark_readout(canvas, 0, INK_MUTED, _("In a row: %d · best: %d"), court->hit.rally,
                 court->hit.best_rally);
  if (moment_shows(moment, COURT_AID_PACE))
    mark_readout(canvas, 0, INK_X, _("Returns: %d · size of vx: %s"), court->hit.rally,
                 number_rounded(fabs(game->ball.vx), 2).text);
}

static const char *winner_text(const Court *game)
{
  if (game->left.score >= game->points_to_win)
    return game->two_players || game->autopilot.on ? _("Left wins!") : _("You win!");
  if (game->right.score >= game->points_to_win)
    return game->two_players ? _("Right wins!") : _("The opponent wins");
  return NULL;
}

static void note_keys_of_each(Canvas *canvas, const Court *game)
{
  Lettering lettering = {.ink = INK_GOLD, .anchor = ANCHOR_LEFT, .bold = true, .label = true};
  canvas_text(canvas, (Point){game->left.x + 20, game->left.y}, lettering, "W S");
  lettering.anchor = ANCHOR_RIGHT;
  canvas_text(canvas, (Point){game->right.x - 20, game->right.y}, lettering, "↑ ↓");
}

static void note_serve(Canvas *canvas, const Ball *ball)
{
  Point centre = ball_centre(ball);
  mark_arrow(canvas, point_toward(centre, ball->angle, 10), point_toward(centre, ball->angle, 45),
             (Pen){.ink = INK_MUTED});
}

static void note_pause(Canvas *canvas, const Moment *moment)
{
  const Court *game = &court_of(moment)->game;
  const char *winner = winner_text(game);
  Point place = {COURT_WIDTH / 2.0, 300};
  canvas_text(canvas, place, (Lettering){.ink = INK_TEXT, .label = true}, "%s",
              winner ? _("Click or press space for a new match")
                     : _("Click or press space to serve"));

  Lettering headline = {.ink = INK_GOLD, .size = winner ? 2 : 1.2, .bold = true, .label = true};
  place.y -=
    1.6 * canvas_line_height(canvas) + 36 * splash_hop(canvas, moment, &court_of(moment)->cheers);
  if (winner)
    canvas_text(canvas, place, headline, "%s", winner);
  else if (MAX(game->left.score, game->right.score) + 1.0 == game->points_to_win)
    canvas_text(canvas, place, headline, "%s", _("Match point"));

  if (!winner)
    note_serve(canvas, &game->ball);
  if (game->two_players)
    note_keys_of_each(canvas, game);
}

void court_note_match(Canvas *canvas, const Moment *moment)
{
  const Court *game = &court_of(moment)->game;

  if (game->autopilot.on && moment->machine->rules[COURT_AUTOPILOT])
    canvas_text(canvas, (Point){32, game->wall.bottom - 14},
                (Lettering){.ink = INK_MUTED, .anchor = ANCHOR_LEFT, .size = 0.85}, "%s",
                _("Autopilot"));
  if (game->waiting && moment->machine->rules[COURT_REFEREE])
    note_pause(canvas, moment);
  else if (court_of(moment)->serves.ticks == 0 &&
           court_serves_unasked(moment->machine, court_of(moment)))
    note_serve(canvas, &game->ball);
}
