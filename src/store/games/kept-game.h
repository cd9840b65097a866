/* A kept game is the text of a game that is being worked on, and the file that holds it.
 *
 * Each change is saved at once, from a thread. Text that cannot be saved is held and tried again.
 * A change that someone else makes to the file is taken up; if both have changed it, ours stays
 * and theirs becomes an earlier version. Get one from games_open(). */
#pragma once

#include "store/games/versions.h"

#include <glib-object.h>

/* Its signals:
 *   "replaced"  the text has changed other than by kept_game_set_text(), so show it again
 *   "status"    its name or path has changed, or saving has begun to fail or works again
 *   "notice"    (const char *) something to tell the user, which its Games passes on */
G_DECLARE_FINAL_TYPE(KeptGame, kept_game, REBOTE, KEPT_GAME, GObject)

/* UTF-8, with \n for each line end and no byte-order mark, whatever the file has. */
const char *kept_game_text(const KeptGame *game);
void kept_game_set_text(KeptGame *game, const char *text);

/* Says whether the present text compiles, so that the last one that did is never lost. */
void kept_game_judge(KeptGame *game, bool works);

const char *kept_game_name(const KeptGame *game);
const char *kept_game_path(const KeptGame *game);

/* Waits until every change so far has been saved, or has failed to be. */
void kept_game_flush(KeptGame *game);

/* The latest save failed, so the file is behind the text. */
bool kept_game_is_unsaved(const KeptGame *game);

/* Of GameVersion, newest first: each text that differs from the present one, once.
 * To go back to one, set its text. */
GPtrArray *kept_game_versions(KeptGame *game);

/* The rest is for games.c. `versions` is the folder of its earlier versions. */
KeptGame *kept_game_read(const char *path, const char *versions, GError **error);
KeptGame *kept_game_create(const char *path, const char *versions, const char *text);

/* Takes up what the file holds now, and from then on whenever it changes. */
void kept_game_follow(KeptGame *game);
void kept_game_moved(KeptGame *game, const char *path, const char *versions);
