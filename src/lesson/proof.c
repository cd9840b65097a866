#include "lesson/proof.h"

#include "i18n/i18n.h"
#include "lesson/cases.h"
#include "lesson/trial.h"

enum {
  /* What these count as, in ticks. */
  STARTING_A_RUN = 100,
  CARRYING_OUT_A_STUDY = 20000,
};

typedef struct {
  const Step *step;
  Problems *problems;
} Proof;

static void disprove(Proof *proof, int line, const char *format, ...) G_GNUC_PRINTF(3, 4);

static void disprove(Proof *proof, int line, const char *format, ...)
{
  va_list arguments;
  va_start(arguments, format);
  g_autofree char *cause = g_strdup_vprintf(format, arguments);
  va_end(arguments);
  problems_add(proof->problems, proof->step->lesson->descriptor, line, "%s: %s", proof->step->id,
               cause);
}

static bool prove_cases(Proof *proof, GError **error)
{
  const Step *step = proof->step;

  g_auto(Verdict) fixed = {0};
  g_auto(Verdict) empty = {0};
  if (!cases_judge(step, step->bug->rules[VERSION_FIXED], &fixed, error) ||
      !cases_judge(step, &empty_rule, &empty, error))
    return false;

  if (!fixed.passed) {
    g_autofree char *options = variation_as_options(step->machine.scene, &fixed.failing);
    disprove(proof, fixed.unmet ? fixed.unmet->line : step->bug->line,
             _("the fixed rule fails at tick %d of the case %s"), fixed.tick, options);
  }
  if (empty.passed)
    disprove(proof, step->bug->line, _("a rule that does nothing passes every case"));
  return true;
}

static bool prove_bug(Proof *proof, GError **error)
{
  const Step *step = proof->step;
  const Bug *bug = step->bug;
  Watch buggy;
  Watch fixed;
  if (!trial_watch(step, VERSION_BUGGY, NULL, bug->symptom, step->ticks, &buggy, error) ||
      !trial_watch(step, VERSION_FIXED, NULL, bug->symptom, step->ticks, &fixed, error))
    return false;

  if (!watch_is_met(&buggy))
    disprove(proof, bug->line, _("the symptom does not occur with the buggy rule in %d ticks"),
             step->ticks);
  if (watch_is_met(&fixed)) {
    disprove(proof, bug->line, _("the symptom occurs with the fixed rule too, at tick %d"),
             fixed.met_at);
    return true;
  }
  return bug->cases->len == 0 || prove_cases(proof, error);
}

static bool prove_question(Proof *proof, GError **error)
{
  const Question *question = proof->step->question;
  Truth truth;
  if (!trial_question(proof->step, &truth, error))
    return false;
  if (question->until && truth.tick < 0)
    disprove(proof, question->line, _("the question's “until” is not met in %d ticks"),
             proof->step->ticks);
  else if (question->choices->len > 0 && truth.choice < 0)
    disprove(proof, question->line, _("exactly one choice must be right at tick %d"), truth.tick);
  return true;
}

static bool slider_reaches(const Step *step, Setting setting)
{
  const Slider *slider = step_slider(step, setting.quantity);
  return slider && setting.value >= slider->range.low - 1e-9 &&
         setting.value <= slider->range.high + 1e-9;
}

static bool menu_offers(const Step *step, const Rule *rule)
{
  for (guint i = 0; i < step->menus->len; i++)
    if (g_ptr_array_find(g_array_index(step->menus, Menu, i).rules, rule, NULL))
      return true;
  return false;
}

static void prove_solution_is_in_reach(Proof *proof)
{
  const Step *step = proof->step;
  const Variation *solution = &step->goal->solution;
  for (guint i = 0; i < solution->settings->len; i++) {
    Setting setting = g_array_index(solution->settings, Setting, i);
    if (!slider_reaches(step, setting))
      disprove(proof, step->goal->line, _("no slider of this step reaches the solution's “%s”"),
               scene_quantity(step->machine.scene, setting.quantity)->name);
  }
  for (int feature = 0; feature < MAX_FEATURES; feature++)
    if (solution->rules[feature] && !menu_offers(step, solution->rules[feature]))
      disprove(proof, step->goal->line, _("this step does not offer the solution's rule “%s”"),
               solution->rules[feature]->name);
}

static bool prove_goal(Proof *proof, GError **error)
{
  const Step *step = proof->step;
  const Goal *goal = step->goal;
  /* Where the learner has to play, the demo never counts, so it is left out. */
  g_autoptr(GArray) no_events = events_new();
  Variation untouched = {.seed = 1, .events = goal->solution.events ? no_events : NULL};

  Watch idle;
  Watch solved;
  if (!trial_watch(step, goal->version, &untouched, goal->when, goal->ticks, &idle, error) ||
      !trial_watch(step, goal->version, &goal->solution, goal->when, goal->ticks, &solved, error))
    return false;

  if (idle.met_at >= 0)
    disprove(proof, goal->line, _("the goal is met at tick %d without doing anything"),
             idle.met_at);
  if (solved.met_at < 0)
    disprove(proof, goal->line, _("the solution does not meet the goal in %d ticks"), goal->ticks);
  prove_solution_is_in_reach(proof);
  return true;
}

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
  for (guint i = 0; step->bug && i < step->bug->cases->len; i++) {
    const Cases *cases = &g_array_index(step->bug->cases, Cases, i);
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

void lesson_prove(const Lesson *lesson, Problems *problems)
{
  if (!lesson_compile_rules(lesson, problems))
    return;
  for (int i = 0; i < lesson_step_count(lesson); i++) {
    const Step *step = lesson_step(lesson, i);
    Proof proof = {.step = step, .problems = problems};
    g_autoptr(GError) error = NULL;
    bool ran = (!step->bug || prove_bug(&proof, &error)) &&
               (!step->question || prove_question(&proof, &error)) &&
               (!step->goal || prove_goal(&proof, &error));
    if (!ran)
      disprove(&proof, step->line, "%s", error->message);
  }
}
