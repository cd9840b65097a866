/* Reads a step's `bug`: its two rules, its symptom, and the cases that test a fix. */
#include "engine/event-text.h"
#include "i18n/i18n.h"
#include "lesson/read-step.h"

enum {
  DEFAULT_CASES = 200,
  MAX_FAMILIES = 16,
};

Bug *read_bug_rules(Reader *reader, const Node *node, Step *step)
{
  static const char *const keys[] = {"feature", "buggy", "fixed", "symptom", "cases"};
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

static GArray *read_spreads(Reader *reader, const Node *node, const Step *step)
{
  GArray *spreads = g_array_new(FALSE, FALSE, sizeof(Spread));
  int count = read_map(reader, node) ? node_count(node) : 0;
  for (int i = 0; i < count; i++) {
    const Node *entry = node_child(node, i);
    if (node_item_count(entry) != 2) {
      report(reader, entry, _("expected the lowest and the highest value, as in [0.5, 10]"));
      continue;
    }
    int quantity = read_settable(reader, entry->key, &step->machine);
    const Quantity *varied = quantity < 0 ? NULL : scene_quantity(step->machine.scene, quantity);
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

static void read_cases(Reader *reader, const Node *node, Step *step)
{
  static const char *const keys[] = {"expect", "count", "ticks",  "vary",
                                     "set",    "input", "choose", "random-input"};
  if (!read_record(reader, node, KEYS(keys), 1))
    return;
  Cases cases = {
    .count = read_whole(reader, node_get(node, "count"), 1, MAX_CASES, DEFAULT_CASES),
    .ticks = read_whole(reader, node_get(node, "ticks"), 1, MAX_PROOF_TICKS, step->ticks),
    .base = read_variation(reader, node, step),
    .spreads = read_spreads(reader, node_get(node, "vary"), step),
    .random_input = read_random_input(reader, node_get(node, "random-input")),
    .expect = read_condition(reader, node_get(node, "expect"), step),
  };
  g_array_append_val(step->bug->cases, cases);
}

static void cases_clear(void *data)
{
  Cases *cases = data;
  variation_clear(&cases->base);
  g_array_unref(cases->spreads);
  g_array_unref(cases->expect);
}

void read_bug_proofs(Reader *reader, const Node *node, Step *step)
{
  step->bug->symptom = read_condition(reader, node_get(node, "symptom"), step);
  step->bug->cases = g_array_new(FALSE, FALSE, sizeof(Cases));
  g_array_set_clear_func(step->bug->cases, cases_clear);

  const Node *families = node_get(node, "cases");
  if (node_item_count(families) > MAX_FAMILIES)
    report(reader, families, _("a bug can have at most %d kinds of cases"), MAX_FAMILIES);
  for (int i = 0; i < MIN(node_item_count(families), MAX_FAMILIES); i++)
    read_cases(reader, node_item(families, i), step);
}

void bug_free(Bug *bug)
{
  g_array_unref(bug->symptom);
  g_array_unref(bug->cases);
  g_free(bug);
}
