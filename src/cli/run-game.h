/* The commands that take a game file. */
#pragma once

#include "cli/commands.h"
#include "game/alone.h"

/* It names a game file, or gives nothing but a game's replay. */
bool call_is_of_game(const Call *call);
bool call_of_game_allows(const Call *call, OptionKinds own, GError **error);

/* The game of such a call, with its --seed, --set and --input. `ticks` gets its --ticks. */
GameAlone *call_open_game(const Call *call, int *ticks, GError **error);

/* Prints its warnings. */
GameAlone *game_open(const char *path, GError **error);
