#include "lesson/proof-cost.h"

enum {
  /* What these count as, in ticks. */
  STARTING_A_RUN = 100,
  CARRYING_OUT_A_STUDY = 20000,
};

static gint64 run_ticks(const Step *step, const Condition *condition, int ticks,
                        const GArray *events)
{
  gint64 study = condition && condition_needs(condition).figures ? CARRYING_OUT_A_STUDY : 0;
  return study + STARTING_A_RUN + ticks + (events ? events : step->demo)->len;
}

gint64 step_proof_ticks(const Step *step)
{
  gint64 ticks = 0;
  if (step->bug)
    ticks += 4 * run_ticks(step, step->bug->symptom, step->ticks, NULL);
  for (guint i = 0; step_asks_for_code(step) && i < step_cases(step)->len; i++) {
    const Cases *cases = &g_array_index(step_cases(step), Cases, i);
    ticks += run_ticks(step, cases->expect, cases->ticks, cases->base.events) * cases->count;
  }
  if (step->question)
    ticks += run_ticks(step, step->question->until, step->ticks, NULL);
  for (guint i = 0; step->question && i < step->question->choices->len; i++)
    ticks +=
      run_ticks(step, g_array_index(step->question->choices, Choice, i).when, step->ticks, NULL);
  if (step->goal)
    ticks += 2 * run_ticks(step, step->goal->when, step->goal->ticks, step->goal->solution.events);
  return ticks;
}
