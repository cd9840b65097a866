/* A game's twin is the same text, compiled to tell a witness of its every act. */
#pragma once

#include "game/game.h"

/* Follows the tick that is about to be computed, on a copy of the state. Each act is told in terms
 * of one feature's rule, with `*feature` set to that, and with the game's variables as they are. */
void game_rehearse(const Tick *tick, bool draws, int *feature, Witness *witness);

/* Whether the tick that is about to be computed trips this wire. `*wired` starts as NULL, and keeps
 * the program that finds that out. */
bool game_trips(const Tick *tick, Lock tripwire, Program **wired);

/* The state at an act of that tick, from the state before it and the variables that were told. */
void game_state_part_way(State *state, const State *before, const void *memory);

/* All that this feature's rule could do, as an array of Deed. It lasts as long as the game. */
const GArray *game_deeds(Game *game, int feature);
