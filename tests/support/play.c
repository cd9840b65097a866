#include "play.h"

#include "engine/event-text.h"
#include "engine/names.h"
#include "lesson/cases.h"
#include "lesson/watch.h"

/* GLib gives each test its own folders, and on purpose never frees the names of the last ones.
 * Keeping them within reach stops LeakSanitizer from counting that. */
void tests_keep_folder_names(void)
{
  static GPtrArray *names;
  if (!names)
    names = g_ptr_array_new();
  const void *folders[] = {g_get_home_dir(),           g_get_user_cache_dir(),
                           g_get_user_config_dir(),    g_get_user_data_dir(),
                           g_get_user_state_dir(),     g_get_user_runtime_dir(),
                           g_get_system_config_dirs(), g_get_system_data_dirs()};
  for (size_t i = 0; i < G_N_ELEMENTS(folders); i++)
    g_ptr_array_add(names, (void *)folders[i]);
}

static void run_fact(const void *fact)
{
  tests_keep_folder_names();
  ((GTestFunc)fact)();
}

void tests_add(const char *path, GTestFunc fact)
{
  g_test_add_data_func(path, (const void *)fact, run_fact);
}

static void skip(void)
{
  g_test_skip("it needs Unix");
}

void tests_add_on_unix(const char *path, GTestFunc fact)
{
  tests_add(path, G_DIR_SEPARATOR == '/' ? fact : skip);
}

void tests_init(int *count, char ***arguments)
{
  g_setenv("LANGUAGE", "en", TRUE);
  g_test_init(count, arguments, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  tests_keep_folder_names();
}

Library *course(void)
{
  static Library *library;
  if (!library)
    library = library_new();
  return library;
}

const Step *course_step(const char *name)
{
  GError *error = NULL;
  const Step *step = library_find_step(course(), name, NULL, &error);
  g_assert_no_error(error);
  return step;
}

static const GPtrArray *sound_shelves(void)
{
  const GPtrArray *shelves = library_shelves(course());
  g_assert_cmpuint(shelves->len, >, 0);
  for (guint i = 0; i < shelves->len; i++) {
    g_autofree char *problems = problems_text(((const Shelf *)shelves->pdata[i])->problems);
    g_assert_cmpstr(problems, ==, "");
  }
  return shelves;
}

static const Lesson *lesson_on(const Shelf *shelf)
{
  GError *error = NULL;
  const Lesson *lesson = lesson_in_full(shelf->lesson, &error);
  g_assert_no_error(error);
  return lesson;
}

static bool is_wanted(const Shelf *shelf)
{
  return !g_getenv("LESSON") || g_str_equal(g_getenv("LESSON"), shelf->id);
}

void for_each_lesson(void (*visit)(const Lesson *lesson))
{
  const GPtrArray *shelves = sound_shelves();
  for (guint i = 0; i < shelves->len; i++)
    if (is_wanted(shelves->pdata[i]))
      visit(lesson_on(shelves->pdata[i]));
}

static bool is_built_in(const Step *step)
{
  return !scene_is_game(step->machine.scene) && !step->exercise;
}

static void visit_steps(void (*visit)(const Step *step), bool of_games_too)
{
  const GPtrArray *shelves = sound_shelves();
  for (guint i = 0; i < shelves->len; i++) {
    if (!is_wanted(shelves->pdata[i]))
      continue;
    const Lesson *lesson = lesson_on(shelves->pdata[i]);
    for (int j = 0; j < lesson_step_count(lesson); j++)
      if (of_games_too || is_built_in(lesson_step(lesson, j)))
        visit(lesson_step(lesson, j));
  }
}

void for_each_step(void (*visit)(const Step *step))
{
  visit_steps(visit, true);
}

void for_each_built_in_step(void (*visit)(const Step *step))
{
  visit_steps(visit, false);
}

static void choose_rules(const Scene *scene, const char *pairs, Variation *variation)
{
  g_auto(GStrv) words = g_strsplit_set(pairs, " =", -1);
  GError *error = NULL;
  for (char **word = words; word[0] && word[1]; word += 2) {
    int feature = scene_find_feature(scene, word[0], &error);
    g_assert_no_error(error);
    variation->rules[feature] = feature_find_rule(scene_feature(scene, feature), word[1], &error);
    g_assert_no_error(error);
  }
}

static GArray *parse_settings(const Machine *machine, const char *pairs, bool wild)
{
  GArray *settings = g_array_new(FALSE, FALSE, sizeof(Setting));
  g_auto(GStrv) words = g_strsplit_set(pairs, " =", -1);
  GError *error = NULL;
  for (char **word = words; word[0] && word[1]; word += 2) {
    Setting setting;
    if (wild)
      setting = (Setting){.quantity = scene_find_quantity(machine->scene, word[0], &error),
                          .value = g_ascii_strtod(word[1], NULL)};
    else
      machine_parse_setting(machine, word[0], word[1], &setting, &error);
    g_assert_no_error(error);
    g_array_append_val(settings, setting);
  }
  return settings;
}

Run *play(const char *step, Take how)
{
  const Step *found = course_step(step);
  Version version = how.buggy ? VERSION_BUGGY : VERSION_FIXED;
  Variation variation = {.seed = how.seed ? how.seed : 1};
  choose_rules(found->machine.scene, how.choose ? how.choose : "", &variation);
  Machine machine = step_machine(found, version, &variation);
  const char *pairs = how.wild ? how.wild : how.set;
  variation.settings = parse_settings(&machine, pairs ? pairs : "", how.wild != NULL);

  GError *error = NULL;
  if (how.input)
    variation.events = events_parse(&machine, how.input, "input", 1, &error);
  g_assert_no_error(error);
  Run *run = step_run(found, version, &variation);
  variation_clear(&variation);
  return run;
}

Run *play_at_random(const char *step, guint32 seed, int ticks)
{
  const Step *found = course_step(step);
  Random random = {(unsigned long long)seed << 32};
  Variation variation = variation_new();
  variation.seed = seed;
  for (guint i = 0; i < found->sliders->len; i++) {
    Slider slider = g_array_index(found->sliders, Slider, i);
    int notches = (int)round((slider.range.high - slider.range.low) / slider.range.step);
    /* The ends of a range are where things break, so they come up often. */
    int notch = random_chance(&random, 0.3) ? notches * random_below(&random, 2)
                                            : random_below(&random, notches + 1);
    Setting setting = {.quantity = slider.quantity,
                       .value = slider.range.low + notch * slider.range.step};
    g_array_append_val(variation.settings, setting);
  }

  Controls controls = machine_controls(&found->machine);
  RandomInput input = {.keys = controls.keys, .pointer = controls.pointer, .blur = controls.keys};
  variation.events = random_events(found->machine.scene, input, ticks, &random);
  Run *run = step_run(found, VERSION_FIXED, &variation);
  variation_clear(&variation);
  return run;
}

double value_at(Run *run, int tick, const char *quantity)
{
  const Scene *scene = run_machine(run)->scene;
  GError *error = NULL;
  int index = scene_find_quantity(scene, quantity, &error);
  g_assert_no_error(error);
  State state;
  run_seek(run, tick, &state, &error);
  g_assert_no_error(error);
  return state_get(&state, scene, index);
}

double lowest(Run *run, int last, const char *quantity)
{
  double least = value_at(run, 0, quantity);
  for (int tick = 1; tick <= last; tick++)
    least = fmin(least, value_at(run, tick, quantity));
  return least;
}

double highest(Run *run, int last, const char *quantity)
{
  double most = value_at(run, 0, quantity);
  for (int tick = 1; tick <= last; tick++)
    most = fmax(most, value_at(run, tick, quantity));
  return most;
}

static Condition *watch_clause(Run *run, int last, const char *text, Watch *watch)
{
  Condition *condition = condition_new();
  GError *error = NULL;
  condition_add(condition, run_machine(run)->scene, NULL, text, &error);
  g_assert_no_error(error);
  watch_begin(watch, condition, 0);
  watch_follow(watch, run, last, NULL, &error);
  g_assert_no_error(error);
  return condition;
}

int first_tick(Run *run, int last, const char *clause)
{
  Watch watch;
  g_array_unref(watch_clause(run, last, clause, &watch));
  return watch.met_at;
}

void assert_meets(Run *run, int last, const char *clause)
{
  Watch watch;
  Condition *condition = watch_clause(run, last, clause, &watch);
  int tick = 0;
  if (watch_failed_clause(&watch, &tick) >= 0)
    g_error("\"%s\" fails at tick %d", clause, tick);
  g_array_unref(condition);
}

double figure_of(const char *step, Take how, const char *figure)
{
  const Study *study = step_study(course_step(step));
  GError *error = NULL;
  int index = names_find(NAMES(study->figures, study->figure_count), figure, "no figure", &error);
  g_assert_no_error(error);

  g_autoptr(Run) run = play(step, how);
  State start;
  Findings findings;
  g_assert_true(run_seek(run, 0, &start, NULL));
  g_assert_true(study->carry_out(run_machine(run), &start, &findings, NULL));
  return findings.values[index];
}
