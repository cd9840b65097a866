/* Changes a rule's text in every small way: a statement dropped, a sign flipped, an operator or a
 * name swapped, a number altered. Cases that let such a mutant pass may be too easy. */
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef struct {
  char *source;       /* it may not compile */
  char *label;        /* "12: " and that line as it now reads, or "12: drop " and the statement */
  bool moves_a_limit; /* it only trades < for <=, or > for >= */
} Mutant;

/* An array of Mutant. No two have the same source. */
GArray *mutants_of(const char *source);
