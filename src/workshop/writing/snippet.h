/* A few lines for each part of a game file, and how to put them into a learner's own. */
#pragma once

#include "workshop/writing/edits.h"
#include "workshop/writing/outline.h"

/* Each may be NULL. The lines of a function are not indented. */
typedef struct {
  const char *top, *start, *tick, *draw;
} Snippet;

/* As a whole game file, in the current language. */
char *snippet_as_game(const Snippet *snippet);

/* Its variables are renamed if their names are taken. */
Edits *snippet_insert(const Snippet *snippet, const char *text, GError **error);
