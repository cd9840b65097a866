#include "lesson/proof.h"

#include "game/game.h"
#include "i18n/i18n.h"
#include "lesson/cases.h"
#include "lesson/own-file.h"
#include "lesson/prove-exercise.h"
#include "lesson/trial.h"

enum {
  FRAMES_TRIED = 10,
  /* A scene remembers only its latest few programs, and each thread must find its own there. */
  MOST_THREADS = 4,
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
      !cases_judge(step, step->blank ? step->blank : &empty_rule, &empty, error))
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
  /* The trial stops at the deciding tick, and the learner's run goes on. */
  g_autoptr(Run) run = step_run(proof->step, VERSION_BUGGY, NULL);
  State end;
  if (!trial_question(proof->step, &truth, error) ||
      (question->until && !run_seek(run, proof->step->ticks, &end, error)))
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

/* Drawing is no part of most ticks, so it has to be asked for. */
static bool prove_it_runs(const Step *step, GError **error)
{
  g_autoptr(Run) run = step_run(step, VERSION_FIXED, NULL);
  g_autoptr(Frame) frame = frame_new();
  State state;
  for (int i = 0; i <= FRAMES_TRIED; i++)
    if (!run_seek(run, step->ticks * i / FRAMES_TRIED, &state, error) ||
        !game_draw(run_machine(run), &state, step->aids, frame, error))
      return false;
  return true;
}

static void prove_step(void *data, G_GNUC_UNUSED void *unused)
{
  Proof proof = *(Proof *)data;
  const Step *step = proof.step;
  Problems *problems = proof.problems;
  g_autoptr(GError) error = NULL;
  bool ran = (!step->bug || prove_bug(&proof, &error)) &&
             (!step->question || prove_question(&proof, &error)) &&
             (!step->goal || prove_goal(&proof, &error)) &&
             (!scene_is_game(step->machine.scene) || prove_it_runs(step, &error));
  if (!ran)
    disprove(&proof, step->line, "%s", error->message);

  guint known_problems = problems->len;
  if (step->exercise)
    exercise_prove_ends(step, problems);
  if (step->exercise && problems->len == known_problems)
    exercise_prove_others(step, problems);
}

int judging_threads(void)
{
  return MIN((int)g_get_num_processors(), MOST_THREADS);
}

/* Several at once, but their problems are listed in the steps' order. */
static void prove_steps(const Lesson *lesson, Problems *problems)
{
  int count = lesson_step_count(lesson);
  g_autofree Proof *proofs = g_new(Proof, count);
  GThreadPool *threads = g_thread_pool_new(prove_step, NULL, judging_threads(), FALSE, NULL);
  for (int i = 0; i < count; i++) {
    proofs[i] = (Proof){.step = lesson_step(lesson, i), .problems = problems_new()};
    g_thread_pool_push(threads, &proofs[i], NULL);
  }
  g_thread_pool_free(threads, FALSE, TRUE);
  for (int i = 0; i < count; i++)
    g_ptr_array_extend_and_steal(problems, proofs[i].problems);
}

/* A translation changes only words, so it is enough that the code still runs and passes. */
static void prove_translated(const Lesson *lesson, Problems *problems)
{
  if (!lesson_compile_rules(lesson, problems))
    return;
  for (int i = 0; i < lesson_step_count(lesson); i++)
    if (lesson_step(lesson, i)->exercise)
      exercise_prove_ends(lesson_step(lesson, i), problems);
}

void lesson_prove(const Lesson *lesson, Problems *problems)
{
  guint known_problems = problems->len;
  g_autoptr(Lesson) as_written =
    lesson->translation ? lesson_load_in(lesson->folder, NULL, problems) : lesson_ref(lesson);
  if (!as_written || !lesson_compile_rules(as_written, problems))
    return;
  prove_steps(as_written, problems);

  for (guint i = 0; i < lesson->proses->len; i++) {
    const char *language = ((const Prose *)lesson->proses->pdata[i])->language;
    g_autofree char *path = own_translation_path(lesson, language);
    if (problems->len > known_problems || !g_file_test(path, G_FILE_TEST_EXISTS))
      continue;
    g_autoptr(Lesson) translated = lesson_load_in(lesson->folder, language, problems);
    if (translated)
      prove_translated(translated, problems);
  }
}
