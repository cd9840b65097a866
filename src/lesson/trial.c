#include "lesson/trial.h"

#include "engine/body.h"

enum {
  TICKS_BETWEEN_LOOKS = 30,
};

/* A clause that is only not met yet counts as failing at the last tick seen, and none earlier. */
static bool is_lost(const Watch *watch)
{
  int tick = 0;
  return watch_failed_clause(watch, &tick) >= 0 && tick < watch->next_tick - 1;
}

static bool was_met_or_is_lost(const Watch *watch)
{
  return watch->met_at >= 0 || is_lost(watch);
}

static bool follow(const Step *step, Run *run, Watch *watch, int last,
                   bool (*has_seen_enough)(const Watch *watch), GError **error)
{
  Findings findings;
  bool studied = watch->needs.figures;
  if (studied) {
    State start;
    if (!run_seek(run, 0, &start, error) ||
        !step_study(step)->carry_out(run_machine(run), &start, &findings, error))
      return false;
  }
  while (watch->next_tick <= last) {
    if (!watch_follow(watch, run, MIN(watch->next_tick + TICKS_BETWEEN_LOOKS, last),
                      studied ? &findings : NULL, error))
      return false;
    if (has_seen_enough(watch))
      break;
  }
  return true;
}

bool trial_watch(const Step *step, Version version, const Variation *variation,
                 const Condition *condition, int ticks, Watch *watch, GError **error)
{
  g_autoptr(Run) run = step_run(step, version, variation);
  watch_begin(watch, condition, 0);
  return follow(step, run, watch, ticks, is_lost, error);
}

/* A choice speaks of the deciding tick, unless it says "always", "never" or "for". */
static bool choice_is_right(const Step *step, Run *run, const Choice *choice, int tick, bool *right,
                            GError **error)
{
  g_autoptr(GArray) when = g_array_new(FALSE, FALSE, sizeof(Clause));
  g_array_append_vals(when, choice->when->data, choice->when->len);
  bool looks_back = condition_needs(when).past;
  for (guint i = 0; i < when->len; i++) {
    Clause *clause = &g_array_index(when, Clause, i);
    if (clause->timing == EVER)
      clause->timing = FINALLY;
    looks_back |= clause->timing != FINALLY;
  }

  Watch watch;
  watch_begin(&watch, when, looks_back ? 0 : tick);
  if (!follow(step, run, &watch, tick, is_lost, error))
    return false;
  *right = watch_is_met(&watch);
  return true;
}

static bool find_right_choice(const Step *step, Run *run, Truth *truth, GError **error)
{
  const GArray *choices = step->question->choices;
  int right_ones = 0;
  for (guint i = 0; i < choices->len; i++) {
    bool right = false;
    if (!choice_is_right(step, run, &g_array_index(choices, Choice, i), truth->tick, &right, error))
      return false;
    if (right)
      truth->choice = ++right_ones == 1 ? (int)i : -1;
  }
  return true;
}

static bool find_truth(const Step *step, Truth *truth, GError **error)
{
  const Question *question = step->question;
  *truth = (Truth){.tick = -1, .choice = question->given_answer};
  if (!question->until)
    return true;

  g_autoptr(Run) run = step_run(step, VERSION_BUGGY, NULL);
  Watch watch;
  watch_begin(&watch, question->until, 0);
  if (!follow(step, run, &watch, step->ticks, was_met_or_is_lost, error))
    return false;
  truth->tick = watch.met_at;
  if (truth->tick < 0)
    return true;

  State state;
  if (!run_seek(run, truth->tick, &state, error))
    return false;
  truth->place = body_place(step->machine.scene, &state);
  return question->given_answer >= 0 || find_right_choice(step, run, truth, error);
}

bool trial_question(const Step *step, Truth *truth, GError **error)
{
  Truth *known = g_atomic_pointer_get(&step->question->truth);
  if (known) {
    *truth = *known;
    return true;
  }
  if (!find_truth(step, truth, error))
    return false;
  known = g_memdup2(truth, sizeof *truth);
  if (!g_atomic_pointer_compare_and_exchange(&step->question->truth, NULL, known))
    g_free(known);
  return true;
}

bool truth_bears_out(const Truth *truth, const Question *question, int choice, Point mark)
{
  return choice >= 0 ? choice == truth->choice
                     : hypot(mark.x - truth->place.x, mark.y - truth->place.y) <= question->within;
}
