/* A game's earlier versions are files in one folder, each named for its date, kind and text.
 * The older they are, the fewer are kept. */
#pragma once

#include "engine/error.h"

typedef enum {
  KEPT_IN_PASSING, /* every few minutes of work */
  KEPT_WORKING,    /* it compiled, and what came next did not */
  KEPT_BEFORE_CUT, /* much of it was then deleted or replaced */
  KEPT_FROM_CLASH, /* it was changed in two places, and this one gave way */
  KEPT_AS_LEFT,    /* the last that was typed in one sitting */
  KEPT_AS_IMPORTED,
  KEPT_KIND_COUNT,
} KeptKind;

typedef struct {
  gint64 date; /* in microseconds since 1970 */
  KeptKind kind;
  char *text;
} GameVersion;

GameVersion *game_version_new(KeptKind kind, const char *text);
void game_version_free(void *version);

/* "2027-01-02 15:31 · 120 lines · it worked", in the user's language. */
char *game_version_label(const GameVersion *version);

/* Adds one, in place of `outdated` if that is not NULL, and thins the rest. If the clock is behind,
 * its date is moved up to be the newest. */
bool versions_keep(const char *folder, GameVersion *version, const GameVersion *outdated,
                   GError **error);

/* Of GameVersion, newest first. */
GPtrArray *versions_read(const char *folder);

void versions_move(const char *from, const char *to);
void versions_delete(const char *folder);

/* A short hash of a text, and those of a folder's versions, which are added to a set. */
char *versions_mark(const char *text);
void versions_add_marks(const char *folder, bool only_imported, GHashTable *marks);
