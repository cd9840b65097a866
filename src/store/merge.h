/* Puts two progresses together, so that no writing of either is lost. */
#pragma once

#include "store/entries.h"

/* A step in which both had code for one rule, and it differed. */
typedef struct {
  char *address;
  bool theirs_is_newer;
} Clash;

GArray *clashes_new(void);

/* Adds what `ours` lacks, apart from a name. Where both have writing, the newer is current and the
 * other is set aside. `clashes` may be NULL. */
void merge_entries(GKeyFile *ours, GKeyFile *theirs, GArray *clashes);

/* The entries of `now` that `before` did not have, or had otherwise. */
GKeyFile *entries_since(GKeyFile *before, GKeyFile *now);
