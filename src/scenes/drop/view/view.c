/* The drop itself: floor and ball. */
#include "scenes/drop/view/notes.h"
#include "scenes/splashes.h"

static void draw_ground(Canvas *canvas, const Moment *moment)
{
  Floor slab = drop_of(moment)->game.floor;
  mark_grid(canvas, (Box){0, 0, DROP_WIDTH, DROP_HEIGHT}, 50);
  if (moment->machine->rules[DROP_HIT_FLOOR])
    canvas_box(canvas, (Box){0, slab.top, DROP_WIDTH, fmin(slab.thickness, DROP_HEIGHT - slab.top)},
               (Pen){.ink = INK_WALL});
  if (moment_shows(moment, DROP_AID_RULER))
    drop_note_ruler(canvas);
}

static void draw_figures(Canvas *canvas, const Moment *moment)
{
  const Ball *ball = &drop_of(moment)->game.ball;
  Point centre = {ball->x, ball->y};
  canvas_circle(canvas, centre, ball->radius, (Pen){.ink = look_ink(moment->look)});
  if (moment_shows(moment, DROP_AID_DEPTH))
    canvas_circle(canvas, centre, canvas_pixels(canvas, 2), (Pen){.ink = INK_BACKGROUND});
}

static void draw_notes(Canvas *canvas, const Moment *moment)
{
  drop_note_aids(canvas, moment);
  canvas_next_layer(canvas);
  if (moment->machine->rules[DROP_HOOPS])
    drop_draw_hoops(canvas, moment);
  splashes_draw(canvas, moment, &drop_of(moment)->cheers);
}

/* The lens waits where the ball lands: following it would hide its hops. */
static Point lens_centre(const Moment *moment)
{
  const Drop *game = &drop_of(moment)->game;
  return (Point){game->ball.x, game->floor.top - 8};
}

const View drop_view = {
  .ground = draw_ground,
  .figures = draw_figures,
  .notes = draw_notes,
  .lens_centre = lens_centre,
};
