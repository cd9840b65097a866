/* Finds the first line at which two runs of one scene part. */
#pragma once

#include "follow/search.h"

typedef struct {
  bool found;
  /* In each run. There is NO_ACT where no rule's line is to blame, or that run has none to show. */
  Spot spots[2];
} Parting;

/* Looks from `first_tick` to `last_tick`. Where the tick is known, give it as both. */
bool find_parting(const Search searches[2], int first_tick, int last_tick, Parting *parting,
                  GError **error);

/* Where to open a check that failed at this tick: the act of the learner's rule that faults, or
 * else that parts from the fixed run. searches[0] is the learner's run of the failing case. */
bool find_act_to_blame(const Search searches[2], int feature, int tick, Spot *spot, GError **error);
