/* A game file: one C file with `start` and `tick`, whose globals are its state.
 * See docs/language.md. */
#pragma once

#include "engine/machine.h"
#include "language/language.h"

typedef struct Game Game;

enum {
  GAME_TICKS_A_SECOND = 60,
};

/* Errors, then and while it runs, start with "path:line: ". `overrides` is an array of Override,
 * or NULL. The game is before its start: advancing it once runs `start`, and gives tick 0. */
Game *game_new(const char *source, const char *path, const GArray *overrides, Remarks *remarks,
               GError **error);
void game_free(Game *game);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Game, game_free)

/* Each number at its top level, as an array of Global. */
const GArray *game_globals(Game *game);
Value game_get(const Game *game, const Global *global);
void game_put(Game *game, const Global *global, Value value);

void game_seed(Game *game, guint32 seed);

/* `printer` may be NULL. If the tick fails, the game is as it was. */
bool game_advance(Game *game, Printer printer, GError **error);

/* Advances it too, and tells the witness of each act. See language/witness.h. */
bool game_follow(Game *game, Witness *witness, GError **error);

int game_tick(const Game *game);
const char *game_source(const Game *game);

/* All that changes as it runs. Free it with g_free(). */
typedef struct SavedGame SavedGame;

SavedGame *game_save(const Game *game);
void game_restore(Game *game, const SavedGame *saved);
