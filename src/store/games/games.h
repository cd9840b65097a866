/* One pupil's games, each of which is an ordinary C file and is known by its path.
 * They belong to that pupil's progress: see progress_games(). */
#pragma once

#include "store/games/kept-game.h"
#include "store/ledger.h"

/* Where they are, in the pupil's folder. */
#define GAMES_FOLDER "games"

/* Its signal "changed" says that a game has come, gone or been renamed. */
G_DECLARE_FINAL_TYPE(Games, games, REBOTE, GAMES, GObject)

Games *games_new(const char *pupil_folder, LedgerNotice notice, void *listener);

/* Saves what it can, stops calling the listener, and drops a reference. */
void games_close(Games *games);

/* Any file, one of theirs or not. Unref the result when it is no longer on show: what it could not
 * save is still held. Opening a file twice gives the same object. */
KeptGame *games_open(Games *games, const char *path, GError **error);

/* Makes a game, and returns its path. A name that is taken gets a number. It cannot fail: on a full
 * disk the game is held like any other work. */
char *games_add(Games *games, const char *name, const char *text);

/* Whether the file is among their games, and so can be renamed or removed. */
bool games_include(const Games *games, const char *path);

/* Each returns the path that the game, or the copy, then has. An open game follows its file. */
char *games_copy(Games *games, const char *path, GError **error);
char *games_rename(Games *games, const char *path, const char *name, GError **error);
char *games_remove(Games *games, const char *path, GError **error);
char *games_restore(Games *games, const char *removed_path, GError **error);

typedef struct {
  char *path, *name;
  gint64 date; /* of its last change, in microseconds since 1970 */
} GameEntry;

/* Of GameEntry, the last changed first. Neither reads any game. */
GPtrArray *games_list(const Games *games);
GPtrArray *games_list_removed(const Games *games);

/* A game's present text, saved or not. */
char *games_read(const Games *games, const char *path, GError **error);

/* Of paths: the open files that could not be saved, wherever they are. */
GStrv games_unsaved_paths(const Games *games);

/* The folder of a game's earlier versions. */
char *games_versions_folder(const Games *games, const char *path);

/* Deletes a game and its versions for good. */
void games_delete(Games *games, const char *path);

/* As for a kept game, over all that have been opened. */
void games_flush(Games *games);
bool games_are_unsaved(const Games *games);
