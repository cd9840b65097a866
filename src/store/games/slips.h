/* Watches a text change, and picks the moments that its writer may want back. */
#pragma once

#include "store/games/versions.h"

typedef struct {
  gint64 last_in_passing; /* by the monotonic clock; or 0 */
  char *longest;          /* since the last cut; or NULL */
} Slips;

/* Adds to `versions` each GameVersion that the change calls for. */
void slips_watch(Slips *slips, const char *before, const char *after, GPtrArray *versions);
void slips_clear(Slips *slips);
