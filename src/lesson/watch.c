#include "lesson/watch.h"

enum {
  TICKS_AT_A_TIME = 512,
};

void watch_begin(Watch *watch, const Condition *condition, int first_tick)
{
  *watch = (Watch){.condition = condition,
                   .next_tick = first_tick,
                   .met_at = -1,
                   .needs = condition_needs(condition),
                   .latest = {.tick = -1}};
  for (int i = 0; i < MAX_CLAUSES; i++)
    watch->clauses[i].decided_at = -1;
}

static bool decides(const Clause *clause, int streak)
{
  switch (clause->timing) {
  case NEVER:
    return streak > 0;
  case ALWAYS:
    return streak == 0;
  case FINALLY:
    return false;
  default:
    return streak >= clause->ticks;
  }
}

static void remember(Watch *watch, const Readings *readings)
{
  if (watch->latest.tick < 0 || readings->tick == watch->past.start.tick)
    watch->past = (Past){.previous = *readings, .start = *readings};
  else if (readings->tick != watch->latest.tick)
    watch->past.previous = watch->latest;
  watch->latest = *readings;
  /* A study's figures have no past: they belong to whoever looks now. */
  watch->past.previous.findings = watch->past.start.findings = readings->findings;
}

void watch_see(Watch *watch, const Readings *readings)
{
  if (watch->needs.past)
    remember(watch, readings);
  for (int i = 0; i < (int)watch->condition->len; i++) {
    const Clause *clause = condition_clause(watch->condition, i);
    ClauseWatch *seen = &watch->clauses[i];
    seen->streak = clause_holds_now(clause, readings, &watch->past) ? seen->streak + 1 : 0;
    if (seen->decided_at < 0 && decides(clause, seen->streak))
      seen->decided_at = readings->tick;
  }
  if (watch->met_at < 0 && watch_is_met(watch))
    watch->met_at = readings->tick;
  watch->next_tick = readings->tick + 1;
}

bool watch_follow(Watch *watch, Run *run, int last, const Findings *findings, GError **error)
{
  int quantities[MAX_QUANTITIES];
  Columns columns = {.quantities = quantities};
  for (int i = 0; i < MAX_QUANTITIES; i++)
    if (watch->needs.quantities[i])
      quantities[columns.count++] = i;
  g_autofree double *rows = g_new(double, (gsize)(columns.count + 1) * TICKS_AT_A_TIME);
  Readings readings = {.findings = findings};

  while (watch->next_tick <= last) {
    int count = MIN(last - watch->next_tick + 1, TICKS_AT_A_TIME);
    if (!run_sample(run, watch->next_tick, count, columns, rows, error))
      return false;
    for (int row = 0; row < count; row++) {
      readings.tick = watch->next_tick;
      for (int column = 0; column < columns.count; column++)
        readings.values[quantities[column]] = rows[row * columns.count + column];
      watch_see(watch, &readings);
    }
  }
  return true;
}

static bool clause_is_met(const Watch *watch, int clause)
{
  const ClauseWatch *seen = &watch->clauses[clause];
  switch (condition_clause(watch->condition, clause)->timing) {
  case NEVER:
  case ALWAYS:
    return seen->decided_at < 0;
  case FINALLY:
    return seen->streak > 0;
  default:
    return seen->decided_at >= 0;
  }
}

bool watch_is_met(const Watch *watch)
{
  for (int i = 0; i < (int)watch->condition->len; i++)
    if (!clause_is_met(watch, i))
      return false;
  return true;
}

int watch_failed_clause(const Watch *watch, int *tick)
{
  int failed = -1;
  for (int i = 0; i < (int)watch->condition->len; i++) {
    int decided_at = watch->clauses[i].decided_at;
    int shown_at = decided_at >= 0 ? decided_at : watch->next_tick - 1;
    if (!clause_is_met(watch, i) && (failed < 0 || shown_at < *tick)) {
      failed = i;
      *tick = shown_at;
    }
  }
  return failed;
}
