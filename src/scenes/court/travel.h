/* The ball's part of the tick: it moves, then meets the paddles and the walls. */
#pragma once

#include "scenes/court/model.h"

void court_travel(Tick *tick, CourtState *state);
