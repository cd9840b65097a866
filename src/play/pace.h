/* A rule that is not built in may take thousands of times as long as one that is. So that the
 * window keeps answering, long work on such a run is done a slice of time at a time.
 *
 * A function that keeps to a pace is false, with no error, when the slice has run out. It keeps
 * what it has done, and goes on from there when it is called again. A NULL pace never runs out. */
#pragma once

#include "engine/run.h"

typedef struct {
  gint64 slice;    /* in microseconds; with 0, all work is done at once */
  gint64 deadline; /* 0 until the slice's first work */
} Pace;

bool pace_limits(const Pace *pace, const Run *run);

/* How many of the ticks wanted may be simulated in one go. It is 0 once the slice has run out, but
 * never the first time that a slice is asked. */
int pace_grant(Pace *pace, const Run *run, int wanted);

/* Leaves the run where seeking this tick costs nothing. */
bool pace_approach(Pace *pace, Run *run, int tick, GError **error);

void pace_start_slice(Pace *pace);
