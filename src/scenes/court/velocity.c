#include "scenes/court/velocity.h"

#include "scenes/court-rules.h"

static double speed_from_parts(const Ball *ball)
{
  return sqrt(ball->vx * ball->vx + ball->vy * ball->vy);
}

static double angle_from_parts(const Ball *ball)
{
  return angle_wrapped(atan2(ball->vx, -ball->vy));
}

void court_follow_velocity(Tick *tick, Ball *ball)
{
  if (tick_has(tick, COURT_DIRECTION)) {
    tick_run(tick, COURT_DIRECTION);
    return;
  }
  ball->speed = speed_from_parts(ball);
  ball->angle = angle_from_parts(ball);
}

bool court_direction_is_settled(const Machine *machine)
{
  const Rule *rule = machine->rules[COURT_DIRECTION];
  return !rule || rule->code == &court_direction_from_angle;
}

void court_adopt_velocity(const Tick *tick, Ball *ball, const Velocity *before)
{
  bool wrote_parts = !numbers_match(ball->vx, before->vx) || !numbers_match(ball->vy, before->vy);
  bool wrote_speed = !numbers_match(ball->speed, before->speed);
  bool wrote_angle = !numbers_match(ball->angle, before->angle);
  bool by_angle = tick_has(tick, COURT_DIRECTION);
  if (by_angle ? !wrote_parts : !wrote_speed && !wrote_angle)
    return;

  /* A rule that wrote to both pairs keeps its speed, and its direction as the leader has it. */
  if (wrote_parts && !wrote_speed)
    ball->speed = speed_from_parts(ball);
  if (wrote_parts && !(by_angle && wrote_angle))
    ball->angle = angle_from_parts(ball);
  if (!by_angle)
    court_set_parts(ball);
}

void court_set_parts(Ball *ball)
{
  ball->vx = ball->speed * sin(ball->angle);
  ball->vy = -ball->speed * cos(ball->angle);
}
