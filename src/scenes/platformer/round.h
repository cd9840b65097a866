/* What surrounds the rules: the race's clock, coming back after a mishap, and the next round. */
#pragma once

#include "scenes/platformer/model.h"

/* Builds the chosen room around the player, who starts where they now are. */
void round_enter_room(PlatformerState *state);

/* The par, or the player's best time if that is better. */
void round_set_time_to_beat(PlatformerState *state);

/* Times the round, and stops it for a while if the player is hurt or has finished. */
void round_follow(PlatformerState *state);

/* One tick of that stop. The last one puts the player back. */
void round_wait(Tick *tick, PlatformerState *state);
