/* What every drawing of the race has. */
#include "i18n/i18n.h"
#include "scenes/race/view/parts.h"
#include "scenes/splashes.h"

void race_draw_player(Canvas *canvas, const Player *player, Point shift, Pen pen)
{
  double r = player->radius;
  Point centre = point_add((Point){player->x, player->y - r}, shift);
  canvas_box(canvas, square_around(centre, 2 * r), pen);

  double glance = clamp(player->direction, -1, 1) * r / 4;
  for (int side = -1; side <= 1; side += 2)
    canvas_box(canvas,
               (Box){centre.x + glance + side * r / 3 - r / 8, centre.y - r / 2, r / 4, r / 2},
               (Pen){.ink = INK_BACKGROUND});
}

void race_name_computer(Canvas *canvas, const Computer *computer, Point place, Anchor anchor)
{
  canvas_text(canvas, place, (Lettering){.ink = INK_TEXT, .anchor = anchor, .bold = true}, "%s fps",
              number_rounded(computer->fps, 0).text);
}

static void draw_ground(Canvas *canvas, const Moment *moment)
{
  double ground = race_of(moment)->game.ground;
  if (moment_shows(moment, RACE_AID_LANES))
    return;
  mark_grid(canvas, (Box){0, 0, RACE_WIDTH, RACE_HEIGHT}, 50);
  canvas_box(canvas, (Box){0, ground, RACE_WIDTH, 6}, (Pen){.ink = INK_WALL});
  canvas_box(canvas, (Box){0, ground + 6, RACE_WIDTH, RACE_HEIGHT - ground - 6},
             (Pen){.ink = INK_GRID});
}

static void draw_figures(Canvas *canvas, const Moment *moment)
{
  if (moment_shows(moment, RACE_AID_LANES))
    race_draw_lanes(canvas, moment);
  else if (moment_shows(moment, RACE_AID_COLUMNS))
    race_draw_columns(canvas, moment);
  else
    race_draw_game(canvas, moment);
}

static void draw_notes(Canvas *canvas, const Moment *moment)
{
  if (race_is_frozen(race_of(moment)->lag, moment->state->tick))
    canvas_text(canvas, (Point){RACE_WIDTH * 0.55, 26},
                (Lettering){.ink = INK_BAD, .bold = true, .label = true}, "%s", _("Frozen…"));
  splashes_draw(canvas, moment, &race_of(moment)->cheers);
}

const View race_view = {
  .ground = draw_ground,
  .figures = draw_figures,
  .notes = draw_notes,
};
