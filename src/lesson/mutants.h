/* Changes a rule's text in every small way: a statement dropped, a sign flipped, an operator or a
 * name swapped, a number altered. Cases that let such a mutant pass may be too easy. */
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef struct {
  char *source;       /* it may not compile */
  char *label;        /* "12: " and that line as it now reads, or "12: drop " and the statement */
  bool moves_a_limit; /* it only trades < for <=, or > for >= */
  int line;
  bool alters_a_number;
} Mutant;

/* An array of Mutant. No two have the same source. */
GArray *mutants_of(const char *source);

/* Only those in lines that `before` does not have, and no more than so many. */
GArray *mutants_of_new_lines(const char *source, const char *before, int most);

/* Each has two neighbouring lines swapped. */
GArray *mutants_by_order(const char *source);

/* How a list of exceptions names it: its label, after "wrong " if it only moves a limit. */
char *mutant_entry(const Mutant *mutant);
