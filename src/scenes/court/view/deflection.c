/* Aids for where a hit sends the ball: the fan, the offset and the spin. */
#include "i18n/i18n.h"
#include "scenes/court/view/notes.h"

static void note_fan(Canvas *canvas, const Moment *moment, Side side)
{
  const Court *game = &court_of(moment)->game;
  const Paddle *paddle = court_paddle(game, side);
  const double *angles = &moment->findings->values[FAN_FIRST_ANGLE + side * FAN_RAYS];

  for (int ray = 0; ray < FAN_RAYS; ray++) {
    Point from = {face_of(*paddle, 0), paddle->y + court_fan_offset(paddle, ray)};
    Point tip = point_toward(from, angles[ray], 85);
    bool central = ray == FAN_RAYS / 2;
    mark_arrow(canvas, from, tip,
               (Pen){.ink = central ? INK_TEXT : INK_ANGLE, .width = central ? 2.5 : 1.2});
  }
}

static void note_offset(Canvas *canvas, const Moment *moment)
{
  const HitMeasures *hit = &court_of(moment)->hit;
  mark_readout(canvas, 0, look_ink(moment->look), _("Offset %s: leaves at %s°"),
               number_rounded(hit->offset, 0).text, number_rounded(hit->angle * 180 / PI, 1).text);
}

/* An arrow that goes round the ball the way it is turning. */
static void draw_swirl(Canvas *canvas, const Court *game)
{
  Point centre = ball_centre(&game->ball);
  double radius = game->ball.radius + canvas_pixels(canvas, 7);
  double way = copysign(1, game->spin.way);
  double head = fmod(way * 12 * game->spin.age / game->tick_rate, 2 * PI);
  Point neck = point_toward(centre, head, radius);
  Pen pen = {.ink = INK_GOLD, .width = 2};

  canvas_arc(canvas, centre, radius, head - way * 4, head, pen);
  mark_arrow(canvas, neck, point_toward(neck, head + way * 1.9, canvas_pixels(canvas, 8)), pen);
}

void court_note_deflection(Canvas *canvas, const Moment *moment)
{
  const CourtState *court = court_of(moment);

  if (shows_findings(moment, COURT_AID_FAN))
    for (int side = 0; side < paddle_count(moment); side++)
      note_fan(canvas, moment, side);
  if (moment_shows(moment, COURT_AID_OFFSET) && court->hit.flips > 0)
    note_offset(canvas, moment);
  if (moment_shows(moment, COURT_AID_SPIN))
    mark_readout(canvas, 0, look_ink(moment->look), _("angle = %s°, turned so far: %s°"),
                 in_degrees(court->game.ball.angle).text, in_degrees(court->spins.turned).text);
  if (moment->machine->rules[COURT_CURVE] && court->game.spin.way != 0)
    draw_swirl(canvas, &court->game);
}
