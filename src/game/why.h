/* "Why is it so?" for a game file. See follow/why.h. */
#pragma once

#include "follow/why.h"
#include "game/game.h"

/* Runs a game from before its start up to this tick, and finds the last change to one of its
 * globals. If a line made it, the game is left just before that tick. */
bool game_find_last_change(Game *game, const Global *global, int tick, LastChange *change,
                           GError **error);
