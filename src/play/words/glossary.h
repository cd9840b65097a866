/* What the names in a rule mean: for pointing at one, and for completing one while typing.
 * `source` is the whole rule, since it may give things short names: Ball *ball = &game->ball. */
#pragma once

#include "engine/piece.h"

/* The name at this byte of the source, with its value in `state` if it has one; or NULL. */
char *glossary_explain(const Piece *piece, const State *state, const char *source, size_t place);

/* The quantity that the name at this byte stands for, or -1. */
int glossary_quantity(const Scene *scene, const char *source, size_t place);

typedef struct {
  char *name;
  char *form;    /* with its arguments; or NULL, to show the name */
  char *meaning; /* may be empty */
} Suggestion;

void suggestion_clear(void *data);
GArray *suggestions_new(void);

/* An array of Suggestion: the names that could finish the word that ends at this byte. */
GArray *glossary_suggest(const Piece *piece, const char *source, size_t place);
