/* What the court observes about its rules, so that lessons can test and draw it. */
#pragma once

#include "scenes/court/model.h"

/* The size of the smallest turn from one angle to another. */
double angle_apart(double a, double b);

/* How far the ball reaches into a wall; negative when it is clear of them all. */
double depth_in_walls(const Ball *ball, Walls wall);

/* `before` is the ball as the feature found it, with its velocity up to date in both forms. */
void measure_bounce(CourtState *state, const Ball *before);
void measure_turn(CourtState *state, const Ball *before);
void measure_curve(CourtState *state, const Ball *before);
void measure_serve(CourtState *state);

/* `leg` is as the ball would have gone with no paddle in its way. */
void measure_hit(CourtState *state, Side side, Leg leg, int tick);
void measure_leap(CourtState *state, Side side, Leg leg, bool bounced);

/* Once a tick, when everything has moved. */
void measure_paddles(CourtState *state);
void measure_approach(CourtState *state);

/* Those that depend on this moment alone. */
void measure_moment(const Tick *tick, CourtState *state);
