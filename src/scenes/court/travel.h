/* The ball's part of the tick: it moves, then meets the paddles and the walls. */
#pragma once

#include "scenes/court/model.h"

void court_travel(Tick *tick, CourtState *state);

/* Works out vx and vy from speed and angle, or the other way round: whichever pair follows. */
void court_follow_velocity(Tick *tick, Ball *ball);
