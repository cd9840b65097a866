/* What the court observes about its paddles, and about the ball meeting them. */
#include "scenes/court/measures.h"

/* So that a rule which tests a slightly different shape is not called wrong. */
static const double LEEWAY = 2;

/* A part of a leg, from 0 at its start to 1 at its end. */
typedef struct {
  double enter, leave;
} Stretch;

/* Narrows it to where one coordinate is within reach of `centre`. */
static Stretch within_reach(Stretch stretch, double from, double to, double centre, double reach)
{
  double a = (centre - reach - from) / (to - from);
  double b = (centre + reach - from) / (to - from);
  return (Stretch){fmax(stretch.enter, fmin(a, b)), fmin(stretch.leave, fmax(a, b))};
}

static bool leg_meets(Leg leg, const Paddle *paddle, Point reach)
{
  Stretch stretch = {0, 1};
  stretch = within_reach(stretch, leg.from.x, leg.to.x, paddle->x, reach.x + LEEWAY);
  stretch = within_reach(stretch, leg.from.y, leg.to.y, paddle->y, reach.y + LEEWAY);
  return stretch.enter <= stretch.leave;
}

void court_measure_hit(CourtState *state, Side side, Leg leg, int tick)
{
  const Ball *ball = &state->game.ball;
  const Paddle *paddle = court_paddle(&state->game, side);
  HitMeasures *hit = &state->hit;

  hit->flips = hit->tick == tick - 1 ? hit->flips + 1 : 1;
  hit->most_flips = MAX(hit->most_flips, hit->flips);
  hit->tick = tick;
  hit->place = (Point){ball->x, ball->y};
  hit->offset = ball->y - paddle->y;
  hit->depth = fmax((face_of(*paddle, ball->radius) - ball->x) * paddle->facing, 0);
  state->paddles[side].depth = hit->depth;
  hit->angle = ball->angle;
  hit->tilt = atan2(ball->vy, ball->vx * paddle->facing);
  hit->phantoms += !leg_meets(leg, paddle, court_reach(paddle, ball));

  /* The flips of a ball that rattles are all one return. */
  if (hit->flips > 1)
    return;
  state->paddles[side].hits++;
  state->spins.count += state->game.spin.way != 0;
  hit->rally++;
  hit->best_rally = MAX(hit->best_rally, hit->rally);
}

void court_measure_leap(CourtState *state, Side side, Leg leg, bool bounced)
{
  const Ball *ball = &state->game.ball;
  const Paddle *paddle = court_paddle(&state->game, side);
  double face = face_of(*paddle, ball->radius);
  double before = (leg.from.x - face) * paddle->facing;
  double after = (leg.to.x - face) * paddle->facing;
  if (!(before > 0 && after <= 0))
    return;

  double y = leg.from.y + before / (before - after) * (leg.to.y - leg.from.y);
  if (fabs(y - paddle->y) > paddle->height / 2)
    return;
  state->path.leaps++;
  state->path.leap = leg;
  state->path.leap_tunnelled = !bounced && -after > 2 * court_reach(paddle, ball).x;
  state->path.tunnels += state->path.leap_tunnelled;
}

void court_measure_approach(CourtState *state)
{
  const Ball *ball = &state->game.ball;
  state->paddles[ball->vx > 0 ? SIDE_RIGHT : SIDE_LEFT].incoming = ball->angle;
}

void court_measure_paddles(CourtState *state)
{
  for (Side side = SIDE_LEFT; side < SIDE_COUNT; side++) {
    const Paddle *paddle = court_paddle(&state->game, side);
    PaddleMeasures *measures = &state->paddles[side];
    measures->speed = fabs(paddle->vy);
    measures->gap = fabs(paddle->y - state->game.ball.y);
    measures->reversals += paddle->vy * measures->last_step < 0;
    if (paddle->vy != 0)
      measures->last_step = paddle->vy;
  }
  court_measure_approach(state);
}
