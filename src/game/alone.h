/* A game file to be run just as it is, with a scene of its own. */
#pragma once

#include "game/game.h"

typedef struct {
  Machine machine;
  GArray *events; /* of every run that is made from it; empty at first */
  GArray *settings;
  guint32 seed;
} GameAlone;

/* Errors, then and while it runs, start with "path:line: ". `remarks` may be NULL. */
GameAlone *game_alone_new(const char *source, const char *path, Remarks *remarks, GError **error);
void game_alone_free(GameAlone *game);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GameAlone, game_alone_free)

/* It must be freed before the game is. */
Run *game_alone_run(const GameAlone *game);
