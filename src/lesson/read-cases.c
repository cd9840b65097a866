#include "lesson/read-cases.h"

#include "engine/event-text.h"
#include "i18n/i18n.h"
#include "lesson/check-settings.h"
#include "lesson/read-step.h"

enum {
  CASES_OF_A_BUG = 200,
  CASES_OF_AN_EXERCISE = 20,
  MAX_FAMILIES = 32,
};

static GArray *read_spreads(Reader *reader, const Node *node, const Machine *machine)
{
  GArray *spreads = g_array_new(FALSE, FALSE, sizeof(Spread));
  int count = read_map(reader, node) ? node_count(node) : 0;
  for (int i = 0; i < count; i++) {
    const Node *entry = node_child(node, i);
    int quantity = read_settable(reader, entry->key, machine);
    const Quantity *varied = quantity < 0 ? NULL : scene_quantity(machine->scene, quantity);
    Limits range;
    if (read_range(reader, entry, varied, &range))
      g_array_append_vals(spreads, &(Spread){quantity, range.low, range.high}, 1);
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

static int usual_count(const Node *family, const Step *step)
{
  if (!step->exercise)
    return CASES_OF_A_BUG;
  bool varies =
    node_get(family, "vary") || node_get(family, "random-input") || node_get(family, "choose");
  return varies ? CASES_OF_AN_EXERCISE : 1;
}

/* `shared` is the `expect` for every family, or NULL. With no node, it is the step as written. */
static void read_cases(Reader *reader, const Node *node, const Node *shared, const Step *step,
                       GArray *families)
{
  static const char *const keys[] = {"expect", "count", "ticks",  "vary",
                                     "set",    "input", "choose", "random-input"};
  if (node && !read_record(reader, node, KEYS(keys), shared ? 0 : 1))
    return;
  GArray *menus = read_company(reader, node_get(node, "choose"), step);
  Variation first = first_choices(menus);
  Machine machine = step_machine(step, VERSION_FIXED, &first);
  Cases cases = {
    .count = read_whole(reader, node_get(node, "count"), 1, MAX_CASES, usual_count(node, step)),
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
  first.rules[step_asked_feature(step)] = &empty_rule;
  check_settings(reader, node_get(node, "set"), step, &first);
  check_spreads(reader, node_get(node, "vary"), step, &first, cases.spreads);
  /* A mistake in what they share is told for the first family only. */
  g_autoptr(Problems) repeats = problems_new();
  Reader again = {.file = reader->file, .problems = repeats};
  read_named_clauses(families->len == 0 ? reader : &again, shared, step, cases.expect);
  read_named_clauses(reader, node_get(node, "expect"), step, cases.expect);
  g_array_append_val(families, cases);
}

static void cases_clear(void *data)
{
  Cases *cases = data;
  variation_clear(&cases->base);
  g_array_unref(cases->spreads);
  g_array_unref(cases->menus);
  g_array_unref(cases->expect);
}

GArray *read_families(Reader *reader, const Node *node, const Step *step)
{
  GArray *families = g_array_new(FALSE, FALSE, sizeof(Cases));
  g_array_set_clear_func(families, cases_clear);
  const Node *list = node_get(node, "cases");
  const Node *shared = node_get(node, "expect");
  if (shared && node_item_count(list) == 0 && step->exercise)
    read_cases(reader, NULL, shared, step, families);
  else if (shared && node_item_count(list) == 0)
    report(reader, node, _("“%s” is missing"), "cases");
  if (node_item_count(list) > MAX_FAMILIES)
    report(reader, list, _("a bug can have at most %d kinds of cases"), MAX_FAMILIES);
  for (int i = 0; i < MIN(node_item_count(list), MAX_FAMILIES); i++)
    read_cases(reader, node_item(list, i), shared, step, families);
  return families;
}

GArray *families_outlined(const Node *node)
{
  GArray *families = g_array_new(FALSE, TRUE, sizeof(Cases));
  return g_array_set_size(families, node_item_count(node_get(node, "cases")) > 0);
}
