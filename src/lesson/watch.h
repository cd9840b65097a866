/* A watch follows a run tick by tick, and knows whether a condition has been met so far. */
#pragma once

#include "lesson/condition.h"

typedef struct {
  int streak;     /* ticks in a row on which its comparisons have held */
  int decided_at; /* the tick that settled it for good, or -1 */
} ClauseWatch;

typedef struct {
  const Condition *condition;
  int next_tick;
  int met_at; /* the first tick at which the run could have ended and met it, or -1 */
  ClauseWatch clauses[MAX_CLAUSES];
  Needs needs;
  Readings latest; /* these two are kept only if the condition looks back */
  Past past;
} Watch;

void watch_begin(Watch *watch, const Condition *condition, int first_tick);

/* Looks at the next tick, or at the last one again. */
void watch_see(Watch *watch, const Readings *readings);

/* Looks at every tick up to `last`. */
bool watch_follow(Watch *watch, Run *run, int last, const Findings *findings, GError **error);

/* The verdict, were the run to end at the last tick seen. */
bool watch_is_met(const Watch *watch);

/* The unmet clause that went wrong first, and the tick that shows it; -1 if all are met. */
int watch_failed_clause(const Watch *watch, int *tick);
