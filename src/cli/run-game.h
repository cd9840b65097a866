/* The commands that take a game file. */
#pragma once

#include "cli/commands.h"
#include "game/game.h"

/* The file that the call names, before its start, with the run options applied. */
Game *call_open_game(const Call *call, int *ticks, GError **error);

const Global *game_find_global(Game *game, const char *name, GError **error);
