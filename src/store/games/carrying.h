/* Carries games in exported progress, as groups of their own. No game is ever written over. */
#pragma once

#include "store/games/games.h"

/* Adds every game, and any other file that could not be saved. The error is for the first that
 * could not be read. */
void games_pack(const Games *games, GKeyFile *exported, GError **error);

typedef void (*PackedVisitor)(const char *name, const char *text, void *data);
void games_each_packed(GKeyFile *exported, PackedVisitor visit, void *data);

/* Takes the games out of the entries, and adds those that are new here. Returns the text of each
 * that it added, by path. */
GHashTable *games_unpack(Games *games, GKeyFile *exported);

/* Deletes those that games_unpack() added, unless they have been changed since. */
void games_take_back(Games *games, GHashTable *added);

/* Adds the games in another of the same pupil's folders. */
void games_take_in(Games *games, const char *pupil_folder);

/* Adds a game that comes from elsewhere, unless they have one just like it. Returns its path. */
char *games_receive(Games *games, const char *name, const char *text);
