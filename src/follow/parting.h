/* Finds the first line at which two runs of one scene part. */
#pragma once

#include "follow/search.h"

typedef struct {
  bool found;
  int tick;
  /* In each run; NO_ACT where there is no line to show. A rule that acted outside the tick's own
   * calls, to follow a starting value or a slider, is shown in the tick after. */
  Spot spots[2];
  bool has_ended[2]; /* that rule had nothing more to do, so its spot is just its last act */
} Parting;

/* Looks from `first_tick` to `last_tick`. Where the tick is known, give it as both. */
bool find_parting(const Search searches[2], int first_tick, int last_tick, Parting *parting,
                  GError **error);

/* Where to open a check that failed at this tick: the act of the learner's rule that faults, or
 * else that parts from the fixed run. searches[0] is the learner's run of the failing case. */
bool find_act_to_blame(const Search searches[2], int feature, int tick, Spot *spot, GError **error);
