/* A fix that passes is used again: in later steps, and under "Use my rules". So a bug's cases must
 * run it beside every sound rule that the course does, and its right answers must not spoil the
 * later bugs' cases. The exceptions are in tests/fixes/LESSON/STEP/company.txt:
 *
 *   # Keeping the score moves nothing.
 *   score: count
 *   # That step is about the very thing that this answer does differently.
 *   right-early.c in gravity/rest */
#include "judged.h"

static const Step *fixed_in;
static GHashTable
  *company; /* "feature: rule", for each that runs beside the fix and not in its cases */
static GHashTable *buggy_rules;
static GPtrArray *later_bugs;

static bool menus_offer(const GArray *menus, int feature, const Rule *rule)
{
  for (guint i = 0; i < menus->len; i++) {
    Menu menu = g_array_index(menus, Menu, i);
    if (menu.feature == feature && g_ptr_array_find(menu.rules, rule, NULL))
      return true;
  }
  return false;
}

static bool step_may_run(const Step *step, int feature, const Rule *rule)
{
  return step->machine.rules[feature] == rule || menus_offer(step->menus, feature, rule);
}

static bool has_menu_for(const GArray *menus, int feature)
{
  for (guint i = 0; i < menus->len; i++)
    if (g_array_index(menus, Menu, i).feature == feature)
      return true;
  return false;
}

static bool cases_run(const Step *step, int feature, const Rule *rule)
{
  for (guint i = 0; i < step->bug->cases->len; i++) {
    const GArray *menus = g_array_index(step->bug->cases, Cases, i).menus;
    if (has_menu_for(menus, feature) ? menus_offer(menus, feature, rule)
                                     : step->machine.rules[feature] == rule)
      return true;
  }
  return false;
}

static bool runs_the_fix(const Step *step)
{
  const Bug *bug = fixed_in->bug;
  bool is_later = step->lesson == fixed_in->lesson ? step->index >= fixed_in->index
                                                   : step->lesson->order > fixed_in->lesson->order;
  return is_later && step->machine.scene == fixed_in->machine.scene &&
         (step == fixed_in || !step_has_bug_in(step, bug->feature)) &&
         step_may_run(step, bug->feature, bug->rules[VERSION_FIXED]);
}

static void note_buggy_rule(const Step *step)
{
  if (step->bug)
    g_hash_table_add(buggy_rules, (void *)step->bug->rules[VERSION_BUGGY]);
}

static void note_company(const Step *step)
{
  if (!runs_the_fix(step))
    return;
  if (step->bug && step != fixed_in)
    g_ptr_array_add(later_bugs, (void *)step);

  const Scene *scene = step->machine.scene;
  for (int index = 0; index < scene->features->count; index++) {
    const Feature *feature = scene_feature(scene, index);
    for (int i = 0; index != fixed_in->bug->feature && i < feature->rule_count; i++) {
      const Rule *rule = &feature->rules[i];
      bool is_sound =
        step->machine.rules[index] == rule || !g_hash_table_contains(buggy_rules, rule);
      if (is_sound && step_may_run(step, index, rule) && !cases_run(fixed_in, index, rule))
        g_hash_table_add(company, g_strdup_printf("%s: %s", feature->name, rule->name));
    }
  }
}

/* What goes wrong in a later bug's cases with this rule in the place of the fix; or NULL. */
static char *harm_to(const Step *later, const Rule *rule)
{
  int feature = fixed_in->bug->feature;
  if (later->machine.rules[feature] != fixed_in->bug->rules[VERSION_FIXED])
    return NULL;
  Step changed = *later;
  changed.machine.rules[feature] = rule;
  const Rule *own_fix = later->bug->rules[VERSION_FIXED];
  g_autoptr(GError) error = NULL;
  g_auto(Verdict) verdict = {0};
  if (!cases_judge(&changed, own_fix, &verdict, &error))
    return g_strdup(error->message);
  return verdict.passed ? NULL : verdict_in_words(&changed, own_fix, &verdict);
}

static void try_in_later_bugs(const char *name, GHashTable *exceptions)
{
  g_autofree char *source = read_fixes_file(fixed_in, name);
  g_autoptr(EditedRule) rule = compile_for(fixed_in, source);
  for (guint i = 0; i < later_bugs->len; i++) {
    const Step *later = later_bugs->pdata[i];
    g_autofree char *harm = harm_to(later, rule);
    g_autofree char *entry = g_strdup_printf("%s in %s/%s", name, later->lesson->id, later->id);
    if (harm && !g_hash_table_remove(exceptions, entry)) {
      complain("spoils:", entry);
      complain("", harm);
    }
  }
}

static void check_company(const Step *step)
{
  g_autofree char *text = read_fixes_file(step, "company.txt");
  g_autoptr(GHashTable) exceptions = read_exceptions(text);
  fixed_in = step;
  g_hash_table_remove_all(company);
  g_ptr_array_set_size(later_bugs, 0);
  for_each_step(note_company);

  g_autoptr(GList) untried = g_list_sort(g_hash_table_get_keys(company), (GCompareFunc)strcmp);
  for (const GList *entry = untried; entry; entry = entry->next)
    if (!g_hash_table_remove(exceptions, entry->data))
      complain("untried:", entry->data);

  g_autofree char *path = fixes_path(step, NULL);
  g_autoptr(GDir) folder = g_dir_open(path, 0, NULL);
  for (const char *name; folder && (name = g_dir_read_name(folder));)
    if (g_str_has_prefix(name, "right"))
      try_in_later_bugs(name, exceptions);
  complain_of_stale(exceptions);
}

int main(int count, char **arguments)
{
  tests_init(&count, &arguments);
  company = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  buggy_rules = g_hash_table_new(NULL, NULL);
  later_bugs = g_ptr_array_new();
  for_each_step(note_buggy_rule);
  return test_each_bug(check_company);
}
