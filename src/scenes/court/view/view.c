/* The court itself: walls, net, paddles and ball. */
#include "scenes/court/view/notes.h"
#include "scenes/splashes.h"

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

static void draw_net(Canvas *canvas)
{
  for (int y = 15; y < COURT_HEIGHT - 15; y += 20)
    canvas_box(canvas, (Box){COURT_WIDTH / 2.0 - 1, y, 2, 10}, (Pen){.ink = INK_WALL, .fade = 0.5});
}

static void draw_ground(Canvas *canvas, const Moment *moment)
{
  if (moment_shows(moment, COURT_AID_TOURNAMENT))
    court_draw_tournament(canvas, moment);
  else if (paddle_count(moment) == SIDE_COUNT)
    draw_net(canvas);
  else
    mark_grid(canvas, (Box){0, 0, COURT_WIDTH, COURT_HEIGHT}, 50);
  if (moment->machine->rules[COURT_WALLS])
    draw_walls(canvas, court_of(moment)->game.wall);
  if (moment_shows(moment, COURT_AID_AXES))
    court_note_axes(canvas);
  if (moment_shows(moment, COURT_AID_SERVES))
    court_note_serves(canvas, moment);
  court_draw_scoreboard(canvas, moment);
  court_draw_opponent_labels(canvas, moment);
  if (moment_shows(moment, COURT_AID_BOXES))
    court_draw_boxes(canvas, moment);
}

/* Where the ball last bounced, if the step asks to see that; else NULL. */
static const Point *shown_bounce(const Moment *moment)
{
  const CourtState *court = court_of(moment);
  if (moment_shows(moment, COURT_AID_DEPTH) && court->hit.flips > 0)
    return &court->hit.place;
  if (moment_shows(moment, COURT_AID_CONTACT) && court->walls.bounces > 0)
    return &court->walls.contact.place;
  return NULL;
}

/* A paddle lights up for a moment when it hits the ball. */
static void draw_paddle(Canvas *canvas, const Moment *moment, Side side)
{
  const CourtState *court = court_of(moment);
  const Paddle *paddle = court_paddle(&court->game, side);
  bool hit_here = (court->hit.place.x < COURT_WIDTH / 2.0) == (side == SIDE_LEFT);
  bool lit = hit_here && court->hit.flips == 1 &&
             moment->state->tick < court->hit.tick + court->game.tick_rate / 8;
  canvas_box(canvas, box_around((Point){paddle->x, paddle->y}, paddle->width, paddle->height),
             (Pen){.ink = lit ? INK_TEXT : INK_MUTED});
}

static void draw_figures(Canvas *canvas, const Moment *moment)
{
  const CourtState *court = court_of(moment);
  const Ball *ball = &court->game.ball;
  Ink ink = look_ink(moment->look);

  for (int side = 0; side < paddle_count(moment); side++)
    draw_paddle(canvas, moment, side);
  const Point *bounce = shown_bounce(moment);
  if (bounce) {
    canvas_circle(canvas, *bounce, ball->radius, (Pen){.ink = ink, .fade = 0.55});
    canvas_circle(canvas, *bounce, ball->radius, look_line(moment->look));
    canvas_circle(canvas, *bounce, canvas_pixels(canvas, 2), (Pen){.ink = INK_TEXT});
  }
  canvas_circle(canvas, ball_centre(ball), ball->radius, (Pen){.ink = ink});
}

static void draw_notes(Canvas *canvas, const Moment *moment)
{
  court_note_motion(canvas, moment);
  canvas_next_layer(canvas);
  court_note_angles(canvas, moment);
  canvas_next_layer(canvas);
  court_note_deflection(canvas, moment);
  canvas_next_layer(canvas);
  court_note_tunnelling(canvas, moment);
  canvas_next_layer(canvas);
  court_note_paddles(canvas, moment);
  canvas_next_layer(canvas);
  court_note_opponent(canvas, moment);
  canvas_next_layer(canvas);
  court_note_match(canvas, moment);
  splashes_draw(canvas, moment, &court_of(moment)->cheers);
}

/* A bounce is over in one tick, so the lens stays on the last one. */
static Point lens_centre(const Moment *moment)
{
  const Court *game = &court_of(moment)->game;
  if (moment_shows(moment, COURT_AID_SHAKES))
    return (Point){game->right.x, game->ball.y - game->right.height / 2};
  if (shown_bounce(moment))
    return *shown_bounce(moment);
  /* It stops short of the top and bottom, so that a stuck ball shakes and the wall keeps still. */
  return (Point){game->ball.x, clamp(game->ball.y, game->wall.top + 8, game->wall.bottom - 8)};
}

const View court_view = {
  .ground = draw_ground,
  .figures = draw_figures,
  .notes = draw_notes,
  .lens_centre = lens_centre,
};
