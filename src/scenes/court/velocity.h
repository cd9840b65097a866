/* The ball's velocity is kept in two forms: vx and vy, and speed and angle. A rule may write
 * either, and the other is brought into line before the next rule runs. */
#pragma once

#include "scenes/court/model.h"

typedef struct {
  double vx, vy;
  double speed, angle;
} Velocity;

static inline Velocity velocity_of(const Ball *ball)
{
  return (Velocity){ball->vx, ball->vy, ball->speed, ball->angle};
}

/* The same direction, from 0 up to 2π. */
static inline double angle_wrapped(double angle)
{
  return fmod(fmod(angle, 2 * PI) + 2 * PI, 2 * PI);
}

/* Works out vx and vy from speed and angle. */
void court_set_parts(Ball *ball);

/* Works out the pair that follows: vx and vy once `direction` is on, else speed and angle. */
void court_follow_velocity(Tick *tick, Ball *ball);

/* Whether running `direction` once more would only spend a sine and a cosine on the same vx and vy.
 * That is known of the built-in rule alone, since court_run() calls it after every change. */
bool court_direction_is_settled(const Machine *machine);

/* If a rule has written to the pair that follows, carries that over to the pair that leads. */
void court_adopt_velocity(const Tick *tick, Ball *ball, const Velocity *before);

/* Runs the feature's rule, if it is on, and leaves both forms of the velocity in agreement. */
static inline void court_run(Tick *tick, CourtFeature feature)
{
  if (!tick_has(tick, feature))
    return;
  Ball *ball = &((CourtState *)tick->state->bytes)->game.ball;
  Velocity before = velocity_of(ball);
  tick_run(tick, feature);
  if (ball->vx == before.vx && ball->vy == before.vy && ball->speed == before.speed &&
      ball->angle == before.angle)
    return;
  court_adopt_velocity(tick, ball, &before);
  court_follow_velocity(tick, ball);
}
