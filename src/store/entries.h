/* The entries of a progress file, in memory. docs/contributors/formats.md describes the format.
 * Some are the learner's own writing, which is dated and has earlier versions. */
#pragma once

#include "engine/error.h"

#define HEAD_GROUP "rebote"
#define GAME_GROUP "game:" /* and a number; only in an export */
#define CODE_PREFIX "code:"
#define PASSED_PREFIX "passed:"

/* The keys of effort.h, which are merged in a way of their own. */
#define FIRST_WORKED "first-worked"
#define LAST_WORKED "last-worked"
#define FAILED_CHECKS "failed-checks"
#define LAST_FAILURE "last-failure"
#define GOAL_HINTS "goal-hints"
#define FIX_HINTS "fix-hints"

GKeyFile *entries_new(void);
GKeyFile *entries_copy(GKeyFile *entries);

/* Writing that has no date of its own is given the file's. */
GKeyFile *entries_read(const char *path, GError **error);
bool entries_save(GKeyFile *entries, const char *path, GError **error);

typedef enum {
  ENTRY_PLAIN,
  ENTRY_WRITING,
  ENTRY_ASIDE, /* an earlier version of some writing: KEY~1, KEY~2… */
  ENTRY_DATE,  /* of some writing */
} EntryKind;

typedef struct {
  EntryKind kind;
  char *group, *key, *text;
} Entry;

/* Of Entry, in the file's order. It does not change when the entries do. */
GArray *entries_list(GKeyFile *entries);

/* Whether the entries have that text under that key. */
bool entries_hold(GKeyFile *entries, const Entry *entry);

/* In microseconds since 1970, or 0 if it is not known. */
gint64 entries_date(GKeyFile *entries, const char *group, const char *key);

/* Sets writing and its date. A NULL text removes both. */
void entries_write(GKeyFile *entries, const char *group, const char *key, const char *text,
                   gint64 date);

/* Keeps a text as an earlier version, unless it already is one. `key` may end in any ~NUMBER. */
void entries_set_aside(GKeyFile *entries, const char *group, const char *key, const char *text);

/* Oldest first. */
GStrv entries_texts_aside(GKeyFile *entries, const char *group, const char *key);
