/* The latest hit is over in one tick, so these aids keep it on the stage until the next. */
#include "i18n/i18n.h"
#include "scenes/bricks/view/notes.h"

enum {
  ARROW_LENGTH = 45,
  REPORT_Y = 345,
};

static Point arrow_along(Point velocity)
{
  return point_scaled(velocity, ARROW_LENGTH / hypot(velocity.x, velocity.y));
}

static void note_change(Canvas *canvas, Point place, Lettering lettering, const char *name,
                        double before, double after)
{
  lettering.label = true;
  lettering.bold = before != after;
  canvas_text(canvas, place, lettering, "%s: %s → %s", name, number_rounded(before, 1).text,
              number_rounded(after, 1).text);
}

void bricks_note_hit(Canvas *canvas, const Moment *moment)
{
  const Impact *impact = &bricks_of(moment)->impact;
  const Ball *ball = &impact->ball;
  Point place = {ball->x, ball->y};
  if (impact->count == 0)
    return;

  bricks_draw_set(canvas, bricks_of(moment), impact->bricks, look_line(moment->look));
  canvas_box(canvas, square_around(place, 2 * ball->radius), (Pen){.ink = INK_TEXT, .width = 1.5});
  mark_arrow(canvas, place, point_add(place, arrow_along(impact->after)), (Pen){.ink = INK_TEXT});

  double middle = BRICKS_WIDTH / 2.0;
  canvas_text(canvas, (Point){middle, REPORT_Y - canvas_line_height(canvas)},
              (Lettering){.ink = look_ink(moment->look), .label = true},
              _("Bricks in the last hit: %d"), impact->count);
  note_change(canvas, (Point){middle - 16, REPORT_Y},
              (Lettering){.ink = INK_X, .anchor = ANCHOR_RIGHT}, "vx", ball->vx, impact->after.x);
  note_change(canvas, (Point){middle + 16, REPORT_Y},
              (Lettering){.ink = INK_Y, .anchor = ANCHOR_LEFT}, "vy", ball->vy, impact->after.y);
}

/* The ball's box one tick before the hit, and the band in which it is level with the bricks. */
void bricks_note_before(Canvas *canvas, const Moment *moment)
{
  const BricksState *state = bricks_of(moment);
  const Ball *ball = &state->impact.ball;
  Edges edge = state->game.edge;
  if (state->impact.count == 0)
    return;

  for (int row = 0; row < WALL_ROWS; row++) {
    Brick brick = bricks_planned(&state->built, row, 0);
    if (ball->y + ball->radius > brick.top && ball->y - ball->radius < brick.bottom)
      canvas_box(canvas,
                 (Box){edge.left, brick.top, edge.right - edge.left, brick.bottom - brick.top},
                 (Pen){.ink = INK_GRID});
  }
  canvas_box(canvas, square_around((Point){ball->old_x, ball->old_y}, 2 * ball->radius),
             (Pen){.ink = INK_GOLD, .width = 1.5, .dashed = true});
}
