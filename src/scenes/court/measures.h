/* What the court observes about its rules, so that lessons can test and draw it. */
#pragma once

#include "scenes/court/model.h"
#include "scenes/numbers.h"

/* The size of the smallest turn from one angle to another. */
static inline double angle_apart(double a, double b)
{
  double apart = fmod(fabs(a - b), 2 * PI);
  return fmin(apart, 2 * PI - apart);
}

/* So that a rule which tests a slightly different shape, or leaves a gap, is not called wrong. */
static const double LEEWAY = 2;

/* Nor one that writes π as 3.14: parts of a velocity this close count as the same. */
static inline bool parts_match(double a, double b, double speed)
{
  return fabs(a - b) <= TINY + 0.005 * fabs(speed);
}

/* How far the value is outside a range, whose ends may come in either order. */
static inline double outside(double value, double end, double other_end)
{
  return fabs(value - clamp(value, MIN(end, other_end), MAX(end, other_end)));
}

/* `before` is the ball as the feature found it, with its velocity up to date in both forms. */
void court_measure_bounce(CourtState *state, const Ball *before);
void court_measure_turn(CourtState *state, const Ball *before);
void court_measure_curve(CourtState *state, const Ball *before);
void court_measure_rebound(CourtState *state, Side side, const Ball *before);
void court_measure_serve(CourtState *state);

/* `leg` is as the ball would have gone with no paddle in its way. */
void court_measure_touch(CourtState *state, Side side, Leg leg);
void court_measure_hit(CourtState *state, Side side, Leg leg, int tick);
void court_measure_leap(CourtState *state, Side side, Leg leg, bool bounced);

/* Once a tick, when everything has moved. */
void court_measure_paddles(CourtState *state);
void court_measure_approach(CourtState *state);

/* Those that depend on this moment alone. */
void court_measure_moment(const Tick *tick, CourtState *state);
