/* What the court observes about its rules, so that lessons can test and draw it. */
#pragma once

#include "scenes/court/model.h"

/* The size of the smallest turn from one angle to another. */
static inline double angle_apart(double a, double b)
{
  double apart = fmod(fabs(a - b), 2 * PI);
  return fmin(apart, 2 * PI - apart);
}

/* `before` is the ball as the feature found it, with its velocity up to date in both forms. */
void court_measure_bounce(CourtState *state, const Ball *before);
void court_measure_turn(CourtState *state, const Ball *before);
void court_measure_curve(CourtState *state, const Ball *before);
void court_measure_serve(CourtState *state);

/* `leg` is as the ball would have gone with no paddle in its way. */
void court_measure_hit(CourtState *state, Side side, Leg leg, int tick);
void court_measure_leap(CourtState *state, Side side, Leg leg, bool bounced);

/* Once a tick, when everything has moved. */
void court_measure_paddles(CourtState *state);
void court_measure_approach(CourtState *state);

/* Those that depend on this moment alone. */
void court_measure_moment(const Tick *tick, CourtState *state);
