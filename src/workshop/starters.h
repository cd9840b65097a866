/* The games that a new game can begin as. Each is a source whose first line is a comment,
 * "Title: one line about it". See docs/contributors/starters.md. */
#pragma once

#include <glib.h>

/* All in the language that was chosen when it was made. */
typedef struct {
  char *id, *title, *description, *source;
} Starter;

/* For a lesson's game file, say, once it has been translated. */
Starter *starter_new(const char *id, const char *source);
void starter_free(Starter *starter);

/* An array of Starter, which frees them. The first is nearly empty. */
GPtrArray *starters_built_in(void);
Starter *starter_built_in(const char *id); /* or NULL */

/* NULL if there is none. */
const Starter *starters_find(const GPtrArray *starters, const char *id);
