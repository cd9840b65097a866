/* Reads a step's `bug`: its two rules, its symptom, and the cases that test a fix. */
#include "engine/event-text.h"
#include "i18n/i18n.h"
#include "lesson/check-settings.h"
#include "lesson/gap.h"
#include "lesson/read-step.h"

enum {
  DEFAULT_CASES = 200,
  MAX_FAMILIES = 32,
};

Bug *read_bug_rules(Reader *reader, const Node *node, Step *step)
{
  static const char *const keys[] = {"feature", "buggy",  "fixed", "symptom",
                                     "cases",   "expect", "gap"};
  if (!read_record(reader, node, KEYS(keys), 4))
    return NULL;
  const Scene *scene = step->machine.scene;
  Bug bug = {.line = node->key->line,
             .feature = read_feature(reader, node_get(node, "feature"), scene)};
  bug.rules[VERSION_BUGGY] = read_rule(reader, node_get(node, "buggy"), scene, bug.feature);
  bug.rules[VERSION_FIXED] = read_rule(reader, node_get(node, "fixed"), scene, bug.feature);
  if (bug.feature < 0)
    return NULL;

  step->machine.rules[bug.feature] = bug.rules[VERSION_FIXED];
  step->taught = bug.feature;
  return g_memdup2(&bug, sizeof bug);
}

static GArray *read_spreads(Reader *reader, const Node *node, const Machine *machine)
{
  GArray *spreads = g_array_new(FALSE, FALSE, sizeof(Spread));
  int count = read_map(reader, node) ? node_count(node) : 0;
  for (int i = 0; i < count; i++) {
    const Node *entry = node_child(node, i);
    if (node_item_count(entry) != 2) {
      report(reader, entry, _("expected the lowest and the highest value, as in [0.5, 10]"));
      continue;
    }
    int quantity = read_settable(reader, entry->key, machine);
    const Quantity *varied = quantity < 0 ? NULL : scene_quantity(machine->scene, quantity);
    double one_end = read_range_end(reader, node_item(entry, 0), varied, 0);
    double other_end = read_range_end(reader, node_item(entry, 1), varied, 0);
    Spread spread = {
      .quantity = quantity, .low = MIN(one_end, other_end), .high = MAX(one_end, other_end)};
    g_array_append_val(spreads, spread);
  }
  return spreads;
}

static RandomInput read_random_input(Reader *reader, const Node *node)
{
  enum {
    POINTER = KEY_COUNT,
    BLUR,
    STRAY_RELEASES,
  };
  const char *names[] = {
    [POINTER] = "pointer", [BLUR] = "blur", [STRAY_RELEASES] = "stray-releases"};
  for (Key key = 0; key < KEY_COUNT; key++)
    names[key] = key_name(key);

  RandomInput input = {0};
  for (int i = 0; i < node_item_count(node); i++) {
    int kind = read_one_of(reader, node_item(node, i), KEYS(names), _("unknown input"));
    input.keys |= kind >= 0 && kind < KEY_COUNT ? KEY_BIT(kind) : 0;
    input.pointer |= kind == POINTER;
    input.blur |= kind == BLUR;
    input.stray_releases |= kind == STRAY_RELEASES;
  }
  return input;
}

static const Rule *read_rule_or_off(Reader *reader, const Node *node, const Scene *scene,
                                    int feature)
{
  bool off = node->text && g_ascii_strcasecmp(node->text, no_rule.name) == 0;
  return off ? &no_rule : read_rule(reader, node, scene, feature);
}

/* Any feature may be given any rules, since later steps run the fix in other company. */
static GArray *read_company(Reader *reader, const Node *node, const Step *step)
{
  const Scene *scene = step->machine.scene;
  GArray *menus = menus_new();
  int count = read_map(reader, node) ? node_count(node) : 0;
  for (int i = 0; i < count; i++) {
    const Node *entry = node_child(node, i);
    int feature = read_feature(reader, entry->key, scene);
    if (feature < 0)
      continue;
    Menu menu = {.feature = feature, .rules = g_ptr_array_new()};
    for (int j = 0; j < node_item_count(entry); j++)
      g_ptr_array_add(menu.rules,
                      (void *)read_rule_or_off(reader, node_item(entry, j), scene, feature));
    if (menu.rules->len == 0)
      report(reader, entry, _("expected a single value here"));
    g_array_append_val(menus, menu);
  }
  return menus;
}

/* What a family can set is judged with the first rule of each of its menus. */
static Variation first_choices(const GArray *menus)
{
  Variation first = {.seed = 1};
  for (guint i = 0; i < menus->len; i++) {
    Menu menu = g_array_index(menus, Menu, i);
    first.rules[menu.feature] = menu.rules->len > 0 ? menu.rules->pdata[0] : NULL;
  }
  return first;
}

/* `shared` is the bug's own `expect`, or NULL. */
static void read_cases(Reader *reader, const Node *node, const Node *shared, Step *step)
{
  static const char *const keys[] = {"expect", "count", "ticks",  "vary",
                                     "set",    "input", "choose", "random-input"};
  if (!read_record(reader, node, KEYS(keys), shared ? 0 : 1))
    return;
  GArray *menus = read_company(reader, node_get(node, "choose"), step);
  Variation first = first_choices(menus);
  Machine machine = step_machine(step, VERSION_FIXED, &first);
  Cases cases = {
    .count = read_whole(reader, node_get(node, "count"), 1, MAX_CASES, DEFAULT_CASES),
    .ticks = read_whole(reader, node_get(node, "ticks"), 1, MAX_PROOF_TICKS, step->ticks),
    .base = variation_new(),
    .spreads = read_spreads(reader, node_get(node, "vary"), &machine),
    .menus = menus,
    .random_input = read_random_input(reader, node_get(node, "random-input")),
    .expect = condition_new(),
  };
  cases.base.events = read_events(reader, node_get(node, "input"), &machine);
  read_settings(reader, node_get(node, "set"), &machine, cases.base.settings);
  first.settings = cases.base.settings;
  /* A case may give the rule on trial a value that it ought to replace. */
  first.rules[step->bug->feature] = &empty_rule;
  check_settings(reader, node_get(node, "set"), step, &first);
  check_spreads(reader, node_get(node, "vary"), step, &first, cases.spreads);
  /* A mistake in what they share is told for the first family only. */
  g_autoptr(Problems) repeats = problems_new();
  Reader again = {.file = reader->file, .problems = repeats};
  read_named_clauses(step->bug->cases->len == 0 ? reader : &again, shared, step, cases.expect);
  read_named_clauses(reader, node_get(node, "expect"), step, cases.expect);
  g_array_append_val(step->bug->cases, cases);
}

static void cases_clear(void *data)
{
  Cases *cases = data;
  variation_clear(&cases->base);
  g_array_unref(cases->spreads);
  g_array_unref(cases->menus);
  g_array_unref(cases->expect);
}

void read_bug_proofs(Reader *reader, const Node *node, Step *step)
{
  step->bug->symptom = read_condition(reader, node_get(node, "symptom"), step);
  step->bug->cases = g_array_new(FALSE, FALSE, sizeof(Cases));
  g_array_set_clear_func(step->bug->cases, cases_clear);

  const Rule *fixed = step->bug->rules[VERSION_FIXED];
  step->gap = read_gap(reader, node_get(node, "gap"), fixed ? fixed->code->source : NULL);

  const Node *families = node_get(node, "cases");
  const Node *shared = node_get(node, "expect");
  if (shared && node_item_count(families) == 0)
    report(reader, node, _("“%s” is missing"), "cases");
  if (node_item_count(families) > MAX_FAMILIES)
    report(reader, families, _("a bug can have at most %d kinds of cases"), MAX_FAMILIES);
  for (int i = 0; i < MIN(node_item_count(families), MAX_FAMILIES); i++)
    read_cases(reader, node_item(families, i), shared, step);
}

void bug_free(Bug *bug)
{
  g_array_unref(bug->symptom);
  g_array_unref(bug->cases);
  g_free(bug);
}
