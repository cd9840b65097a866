/* What the searches through a run have in common: why.h, line-runs.h and parting.h.
 *
 * Each takes as long as the stretch of the run that it has to read. So that a window need not wait,
 * a thread may search with a Run and a Follower of its own. */
#pragma once

#include "follow/tick.h"

#include <gio/gio.h>

typedef struct {
  Follower *follower;
  Run *run;
  GCancellable *cancellable; /* or NULL; a search that is cancelled gives G_IO_ERROR_CANCELLED */
} Search;

/* An act of a run, and where its text is. */
typedef struct {
  int tick;
  gint64 act; /* its number, or NO_ACT */
  int feature, line;
} Spot;

enum {
  NO_ACT = -1,
};
