/* The court itself: walls and ball. */
#include "scenes/court/view/notes.h"

static void draw_walls(Canvas *canvas, Walls wall)
{
  Pen pen = {.ink = INK_WALL};
  canvas_box(canvas, (Box){0, 0, COURT_WIDTH, wall.top}, pen);
  canvas_box(canvas, (Box){0, wall.bottom, COURT_WIDTH, COURT_HEIGHT - wall.bottom}, pen);
  if (wall.left > 0)
    canvas_box(canvas, (Box){0, 0, wall.left, COURT_HEIGHT}, pen);
  if (wall.right < COURT_WIDTH)
    canvas_box(canvas, (Box){wall.right, 0, COURT_WIDTH - wall.right, COURT_HEIGHT}, pen);
}

static void draw_ground(Canvas *canvas, const Moment *moment)
{
  mark_grid(canvas, (Box){0, 0, COURT_WIDTH, COURT_HEIGHT}, 50);
  if (moment->machine->rules[COURT_WALLS])
    draw_walls(canvas, court_of(moment)->game.wall);
  if (moment_shows(moment, COURT_AID_AXES))
    court_note_axes(canvas);
  if (moment_shows(moment, COURT_AID_SERVES))
    court_note_serves(canvas, moment);
}

static bool shows_contact(const Moment *moment)
{
  return moment_shows(moment, COURT_AID_CONTACT) && court_of(moment)->walls.bounces > 0;
}

static void draw_figures(Canvas *canvas, const Moment *moment)
{
  const CourtState *court = court_of(moment);
  const Ball *ball = &court->game.ball;
  Ink ink = look_ink(moment->look);

  if (shows_contact(moment)) {
    Point place = court->walls.contact.place;
    canvas_circle(canvas, place, ball->radius, (Pen){.ink = ink, .fade = 0.55});
    canvas_circle(canvas, place, ball->radius, look_line(moment->look));
    canvas_circle(canvas, place, canvas_pixels(canvas, 2), (Pen){.ink = INK_TEXT});
  }
  canvas_circle(canvas, ball_centre(ball), ball->radius, (Pen){.ink = ink});
}

static void draw_notes(Canvas *canvas, const Moment *moment)
{
  court_note_motion(canvas, moment);
  canvas_next_layer(canvas);
  court_note_angles(canvas, moment);
}

/* A bounce is over in one tick, so the lens stays on the last one. */
static Point lens_centre(const Moment *moment)
{
  const CourtState *court = court_of(moment);
  return shows_contact(moment) ? court->walls.contact.place : ball_centre(&court->game.ball);
}

const View court_view = {
  .ground = draw_ground,
  .figures = draw_figures,
  .notes = draw_notes,
  .lens_centre = lens_centre,
};
