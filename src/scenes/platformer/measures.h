/* What the platformer observes about its rules, so that lessons can test and draw it. */
#pragma once

#include "scenes/platformer/model.h"

/* The player has just appeared: what came before does not count toward a jump. */
void measure_fresh_start(PlatformerState *state);

/* `before` is the player as the feature found it. */
void measure_jump(PlatformerState *state, const Player *before);
void measure_move(PlatformerState *state, const Player *before);

/* Adds this tick to the arc of the jump under way. */
void measure_flight(PlatformerState *state);
