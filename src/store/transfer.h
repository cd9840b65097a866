/* Progress that moves as a whole: to and from a file, or from one lesson to another. */
#pragma once

#include "store/merge.h"
#include "store/progress.h"

/* What progress_import() takes, with their games. The error is for one that cannot be read. */
GKeyFile *progress_packed(const Progress *progress, GError **left_out);

/* With their games. If one cannot be read, the rest is written and the error says which. */
bool progress_export(const Progress *progress, const char *path, GError **error);

/* Whose the entries of an exported file are, or NULL if they have no name. */
char *progress_owner(GKeyFile *exported);

/* In seconds since 1970, or 0 for an export of Rebote 0.1. */
gint64 progress_export_date(GKeyFile *exported);
bool progress_export_is_cut(GKeyFile *exported);

/* Adds to what is here, and takes nothing away. Returns each Clash. */
GArray *progress_import(Progress *progress, GKeyFile *exported);

/* Takes back the latest import. What the learner has done since is kept. */
bool progress_can_undo_import(const Progress *progress);
void progress_undo_import(Progress *progress);

/* Starts afresh, after saving a copy. Games stay. Returns the copy's path: importing it undoes the
 * reset. */
char *progress_reset(Progress *progress, GError **error);

/* The address of each lesson that they tell of. */
GStrv entries_lessons(GKeyFile *entries);

/* Those of the lesson at one address, as if it were at another. */
GKeyFile *entries_readdressed(GKeyFile *entries, const char *from, const char *to);

/* Adds all that was done in the lesson at one address to the lesson at another. */
void progress_follow_lesson(Progress *progress, const char *from, const char *to);
