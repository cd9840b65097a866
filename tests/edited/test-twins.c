/* A shipped rule, interpreted, is the same rule. */
#include "lesson/cases.h"
#include "scenes/models.h"
#include "written.h"

#include <locale.h>

/* From each built-in rule's code to its twin. */
static GHashTable *twins;
static GHashTable *compared;

static void compile_every_rule(void)
{
  twins = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)edited_rule_unref);
  for (int i = 0; i < scene_count(); i++) {
    const Scene *scene = scene_at(i);
    for (int feature = 0; feature < scene->features->count; feature++) {
      for (int j = 0; j < scene_feature(scene, feature)->rule_count; j++) {
        const RuleCode *code = scene_feature(scene, feature)->rules[j].code;
        Remarks remarks;
        const Rule *twin = edited_rule_new(scene, feature, code->source, &remarks, NULL);
        if (!twin)
          g_error("%s/%s:%d: %s", scene->name, code->file, remarks.mistake.line,
                  remarks.mistake.text);
        if (remarks.warning_count > 0)
          g_error("%s/%s:%d: %s", scene->name, code->file, remarks.warnings[0].line,
                  remarks.warnings[0].text);
        g_hash_table_insert(twins, (void *)code, (void *)twin);
      }
    }
  }
}

static const Rule *twin_of(const Rule *rule)
{
  const Rule *twin = g_hash_table_lookup(twins, rule->code);
  edited_rule_stand_in(twin, rule);
  g_hash_table_add(compared, (void *)rule->code);
  return twin;
}

static void differ(const Step *step, const char *what, const char *how)
{
  g_test_message("%s/%s with %s: %s", step->lesson->id, step->id, what, how);
  g_test_fail();
}

static double *trace(Run *run, int ticks, GError **error)
{
  int all[MAX_QUANTITIES];
  Columns columns = columns_of_all(run_machine(run)->scene, all);
  double *rows = g_new(double, (gsize)columns.count *(gsize)ticks);
  run_sample(run, 0, ticks, columns, rows, error);
  return rows;
}

static bool logs_match(Run *run, Run *twin_run, int tick)
{
  State state;
  TickLog logs[2];
  g_assert_true(run_explain(run, tick, &state, &logs[0], NULL));
  g_assert_true(run_explain(twin_run, tick, &state, &logs[1], NULL));
  for (int i = 0; i < MAX_FEATURES; i++)
    if (logs[0].features[i].calls != logs[1].features[i].calls ||
        logs[0].features[i].change_count != logs[1].features[i].change_count)
      return false;
  return true;
}

static void compare_runs(const Step *step, const char *what, Run *run, Run *twin_run)
{
  const Scene *scene = step->machine.scene;
  int columns = scene->quantities->count;
  g_autoptr(GError) error = NULL;
  g_autofree double *rows = trace(run, step->ticks, NULL);
  g_autofree double *twin_rows = trace(twin_run, step->ticks, &error);

  for (int cell = 0; cell < step->ticks * columns; cell++) {
    if (!error && (Value){.real = rows[cell]}.bits != (Value){.real = twin_rows[cell]}.bits) {
      g_autofree char *how = g_strdup_printf(
        "%s is %s, not %s, at tick %d", scene_quantity(scene, cell % columns)->name,
        number_exact(twin_rows[cell]).text, number_exact(rows[cell]).text, cell / columns);
      differ(step, what, how);
      return;
    }
  }
  if (error || !logs_match(run, twin_run, step->ticks / 2))
    differ(step, what, error ? error->message : "the log differs");
}

/* With all the rules interpreted at once, on the demo and on made-up play. */
static void compare_machine(const Step *step, const char *what, Machine machine)
{
  Machine twin = machine;
  for (int feature = 0; feature < MAX_FEATURES; feature++)
    if (machine.rules[feature])
      twin.rules[feature] = twin_of(machine.rules[feature]);

  Controls controls = machine_controls(&machine);
  RandomInput input = {.keys = controls.keys, .pointer = controls.pointer};
  g_autoptr(GArray) played = random_events(machine.scene, input, step->ticks, &(Random){1});
  State start;
  step_start(step, NULL, &start);
  for (int i = 0; i < 1 + (played->len > 0); i++) {
    g_autoptr(Run) run = run_new(&machine, &start, i ? played : step->demo);
    g_autoptr(Run) twin_run = run_new(&twin, &start, i ? played : step->demo);
    compare_runs(step, what, run, twin_run);
  }
}

static void compare_step(const Step *step)
{
  compare_machine(step, "its rules", step->machine);
  if (step->bug)
    compare_machine(step, "its bug", step_machine(step, VERSION_BUGGY, NULL));
  for (guint i = 0; i < step->menus->len; i++) {
    const Menu *menu = &g_array_index(step->menus, Menu, i);
    for (guint j = 0; j < menu->rules->len; j++) {
      Machine machine = step->machine;
      machine.rules[menu->feature] = menu->rules->pdata[j];
      compare_machine(step, machine.rules[menu->feature]->code->file, machine);
    }
  }
}

static void every_rule_gives_the_same_trace_as_its_twin(void)
{
  compile_every_rule();
  compared = g_hash_table_new(NULL, NULL);
  for_each_built_in_step(compare_step);
  g_assert_cmpuint(g_hash_table_size(compared), ==, g_hash_table_size(twins));
  g_clear_pointer(&compared, g_hash_table_unref);
  g_clear_pointer(&twins, g_hash_table_unref);
}

static void and_under_a_spanish_locale_too(void)
{
  g_autofree char *folder = scratch_path("locales");
  g_autofree char *locale = scratch_path("locales/es_ES.UTF-8");
  const char *localedef[] = {"localedef", "-i", "es_ES", "-f", "UTF-8", locale, NULL};
  g_assert_true(g_spawn_sync(NULL, (char **)localedef, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, NULL,
                             NULL, NULL, NULL));
  g_setenv("LOCPATH", folder, TRUE);
  g_setenv("LC_ALL", "es_ES.UTF-8", TRUE);
  g_assert_nonnull(setlocale(LC_ALL, ""));
  g_assert_cmpstr(localeconv()->decimal_point, ==, ",");

  every_rule_gives_the_same_trace_as_its_twin();
}

int main(int count, char **arguments)
{
  tests_init(&count, &arguments);
  TEST(every_rule_gives_the_same_trace_as_its_twin);
  TEST_ON_UNIX(and_under_a_spanish_locale_too);
  return g_test_run();
}
