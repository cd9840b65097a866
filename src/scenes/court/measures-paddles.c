/* What the court observes about its paddles, and about the ball meeting them. */
#include "scenes/court/measures.h"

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

/* Where the leg is in the paddle's box. If it never is, it leaves before it enters. */
static Stretch stretch_in_box(Leg leg, const Paddle *paddle, Point reach)
{
  Stretch stretch = {0, 1};
  stretch = within_reach(stretch, leg.from.x, leg.to.x, paddle->x, reach.x + LEEWAY);
  return within_reach(stretch, leg.from.y, leg.to.y, paddle->y, reach.y + LEEWAY);
}

/* How far the ball is from the nearer of two fair places for a touch: where its path is in the box,
 * or where it would have got to after bouncing off the front. */
static double distance_from_touch(const Ball *ball, const Paddle *paddle, Leg leg)
{
  Point reach = court_reach(paddle, ball);
  Stretch stretch = stretch_in_box(leg, paddle, reach);
  double fall = leg.to.y - leg.from.y;
  double from_path =
    outside(ball->x, paddle->x - reach.x, paddle->x + reach.x) +
    outside(ball->y, leg.from.y + stretch.enter * fall, leg.from.y + stretch.leave * fall);
  double from_rebound =
    hypot(ball->x - (2 * face_of(*paddle, ball->radius) - leg.to.x), ball->y - leg.to.y);
  return fmax(fmin(from_path, from_rebound) - LEEWAY, 0);
}

void court_measure_touch(CourtState *state, Side side, Leg leg)
{
  const Ball *ball = &state->game.ball;
  const Paddle *paddle = court_paddle(&state->game, side);
  if (state->game.touching) {
    state->paddles[side].touched = true;
    state->hit.shoved += distance_from_touch(ball, paddle, leg);
    return;
  }

  Point reach = court_reach(paddle, ball);
  state->hit.shoved += fabs(ball->x - leg.to.x) + fabs(ball->y - leg.to.y);
  state->hit.unnoticed += fabs(leg.to.x - paddle->x) < reach.x - LEEWAY &&
                          fabs(leg.to.y - paddle->y) < reach.y - LEEWAY &&
                          ball->vx * paddle->facing < 0;
}

/* A rule may put the ball in front of the paddle, and may undo or repeat the move. */
void court_measure_rebound(CourtState *state, Side side, const Ball *before)
{
  const Ball *ball = &state->game.ball;
  const Paddle *paddle = court_paddle(&state->game, side);
  HitMeasures *hit = &state->hit;
  double depth = fmax((face_of(*paddle, ball->radius) - before->x) * paddle->facing, 0);
  double across = fabs(before->vx) + LEEWAY;
  double down = fabs(before->vy) + LEEWAY;

  hit->shoved += outside((ball->x - before->x) * paddle->facing, -across, 2 * depth + across) +
                 outside(ball->y - before->y, -down, down);
  hit->skewed += !parts_match(fabs(ball->vx), fabs(before->vx), before->speed) ||
                 !parts_match(ball->vy, before->vy, before->speed);
  hit->missed += before->vx * paddle->facing < -TINY && ball->vx * paddle->facing < 0;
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
  Stretch stretch = stretch_in_box(leg, paddle, court_reach(paddle, ball));
  hit->phantoms += stretch.enter > stretch.leave;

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
