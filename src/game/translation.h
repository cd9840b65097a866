/* A game has one source, in English. A file of words gives its comments and texts in another
 * language:
 *
 *   # A line like this is a note.
 *   // The ball bounces off the walls.
 *   = La pelota rebota en las paredes.
 *
 *   "Score: %d"
 *   = "Puntos: %d"
 *
 * Comments go line by line, so line numbers stay the same. See docs/contributors/starters.md. */
#pragma once

#include <glib.h>

typedef struct Translation Translation;

/* Errors start with "path:line: ". */
Translation *translation_read(const char *words, const char *path, GError **error);
void translation_free(Translation *translation);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Translation, translation_free)

/* Any piece of C will do. What has no translation stays as it is, and so does everything if the
 * translation is NULL. */
char *translation_apply(const Translation *translation, const char *source);

typedef struct {
  char *text; /* as the file of words has it: after its two slashes, or in its quotes */
  int line;
} Phrase;

/* Arrays of Phrase, which free their own texts: what the source says that has no translation, and
 * the translations that none of the sources needs. That list ends in a NULL. */
GArray *translation_missing(const Translation *translation, const char *source);
GArray *translation_unused(const Translation *translation, const char *const *sources);
