/* What the editor can say about the names in a game file: the library's, C's and the learner's. */
#pragma once

#include "play/words/glossary.h"
#include "workshop/writing/outline.h"

/* An array of Suggestion: what could finish the word that ends at this byte, nearest first. */
GArray *game_suggest(const Outline *outline, int byte);

/* Of the name at this byte, or NULL. */
char *game_explain(const Outline *outline, int byte);

/* The call whose brackets a cursor is in. */
typedef struct {
  char *form;    /* "circle(x, y, radius)" */
  Span argument; /* in the form: the one being typed, or empty */
  char *meaning; /* may be empty */
} CallHint;

bool call_hint_at(const Outline *outline, int byte, CallHint *hint);
void call_hint_clear(CallHint *hint);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(CallHint, call_hint_clear)
