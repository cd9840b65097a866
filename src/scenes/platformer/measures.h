/* What the platformer observes about its rules, so that lessons can test and draw it. */
#pragma once

#include "scenes/platformer/model.h"

/* The player has just appeared: what came before does not count toward a jump. */
void platformer_measure_fresh_start(PlatformerState *state);

/* Standing, or so nearly that a rule which feels for the floor may say so. */
bool platformer_floor_is_near(const Platformer *game, const Player *player);

/* `before` is the player as the feature found it. */
void platformer_measure_jump(PlatformerState *state, const Player *before);
void platformer_measure_move(PlatformerState *state, const Player *before);

/* Adds this tick to the arc of the jump under way. */
void platformer_measure_flight(PlatformerState *state);
