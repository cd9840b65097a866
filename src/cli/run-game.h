/* The commands that take a game file. */
#pragma once

#include "cli/commands.h"
#include "game/alone.h"

/* The game that the call names, with its --seed, --set and --input. `ticks` gets its --ticks. */
GameAlone *call_open_game(const Call *call, int *ticks, GError **error);

/* Prints its warnings. */
GameAlone *game_open(const char *path, GError **error);
