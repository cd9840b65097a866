/* How quickly an edited rule answers. */
#include "lesson/cases.h"
#include "sandbox/edited.h"

enum {
  ROUND_TRIPS = 5000,
  TRIES = 3,
};

typedef struct {
  double ms;
  const Step *step;
} Slowest;

static Slowest slowest_edit, slowest_check;

static double ms_since(gint64 start)
{
  return (double)(g_get_monotonic_time() - start) / 1000;
}

static const char *fix_of(const Step *step)
{
  return step->bug->rules[VERSION_FIXED]->code->source;
}

static double time_edit(const Step *step)
{
  gint64 start = g_get_monotonic_time();
  g_autoptr(EditedRule) rule = compile_for(step, fix_of(step));
  g_autoptr(Run) run = run_with(step, rule);
  g_assert_true(run_seek(run, 1, &(State){0}, NULL));
  return ms_since(start);
}

static double time_check(const Step *step)
{
  gint64 start = g_get_monotonic_time();
  g_autoptr(EditedRule) rule = compile_for(step, fix_of(step));
  g_auto(Verdict) verdict = {0};
  g_assert_true(cases_judge(step, rule, &verdict, NULL) && verdict.passed);
  return ms_since(start);
}

static void keep_if_slowest(Slowest *slowest, const Step *step, double (*time)(const Step *step))
{
  double best = G_MAXDOUBLE;
  for (int i = 0; i < TRIES; i++)
    best = fmin(best, time(step));
  if (best > slowest->ms)
    *slowest = (Slowest){best, step};
}

static void time_step(const Step *step)
{
  if (!step->bug)
    return;
  keep_if_slowest(&slowest_edit, step, time_edit);
  keep_if_slowest(&slowest_check, step, time_check);
}

static double time_round_trip(const Step *step)
{
  g_autoptr(EditedRule) rule = compile_for(step, fix_of(step));
  g_autoptr(Run) run = run_with(step, rule);
  State state;
  gint64 start = g_get_monotonic_time();
  for (int tick = 0; tick < ROUND_TRIPS; tick++)
    g_assert_true(run_seek(run, tick, &state, NULL));
  return ms_since(start) / ROUND_TRIPS;
}

static double time_endless_loop(const Step *step)
{
  g_autoptr(EditedRule) rule = compile_for(step, WALLS("while (true) {}"));
  g_autoptr(Run) run = run_with(step, rule);
  gint64 start = g_get_monotonic_time();
  g_assert_false(run_seek(run, 1, &(State){0}, NULL));
  return ms_since(start);
}

static void report(const char *what, Slowest result, const char *target)
{
  g_print("%-46s %8s ms  %-14s %s/%s\n", what, number_rounded(result.ms, 3).text, target,
          result.step->lesson->id, result.step->id);
}

int main(void)
{
  if (!sandbox_available(NULL))
    return 77; /* skipped */
  const Step *step = course_step("bounce/sticky");
  report("first compile to first tick, starting a helper", (Slowest){time_edit(step), step},
         "(target 20)");
  for_each_step(time_step);
  report("slowest compile to first tick", slowest_edit, "(target 20)");
  report("slowest whole check", slowest_check, "(target 200)");
  report("one tick's round trip", (Slowest){time_round_trip(step), step}, "");
  report("stopping an endless loop", (Slowest){time_endless_loop(step), step}, "(target 250)");
  return 0;
}
