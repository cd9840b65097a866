/* Reads a step's `exercise`, and its code from steps/ID/. */
#include "i18n/i18n.h"
#include "lesson/gap.h"
#include "lesson/own-file.h"
#include "lesson/own-scene.h"
#include "lesson/read-cases.h"
#include "lesson/read-step.h"

enum {
  MAX_NAMES = 16,
};

static void usage_clear(void *data)
{
  Usage *usage = data;
  g_free(usage->name);
  g_strfreev(usage->words);
}

Exercise *exercise_new(int line)
{
  Exercise exercise = {.line = line,
                       .names = g_ptr_array_new_with_free_func(g_free),
                       .usages = g_array_new(FALSE, FALSE, sizeof(Usage))};
  g_array_set_clear_func(exercise.usages, usage_clear);
  return g_memdup2(&exercise, sizeof exercise);
}

void exercise_free(Exercise *exercise)
{
  g_clear_pointer(&exercise->cases, g_array_unref);
  g_ptr_array_unref(exercise->names);
  g_array_unref(exercise->usages);
  g_free(exercise);
}

static const Rule *read_solution(Reader *reader, const Step *step, int feature)
{
  const Scene *scene = step->machine.scene;
  const Rule *known = step->machine.rules[feature];
  if (!known && scene_is_game(scene))
    known = &scene_feature(scene, feature)->rules[0];
  if (known && (step_is_whole_file(step) || !step_has_file(step, SOLUTION_FILE)))
    return known;
  return read_step_rule(reader, step, feature, SOLUTION_FILE);
}

static const Rule *read_start(Reader *reader, const Step *step, int feature)
{
  if (!step->in_project || step_has_file(step, START_FILE))
    return read_step_rule(reader, step, feature, START_FILE);
  const Step *earlier = step_before_in_project(step);
  return earlier ? borrowed_rule(step, feature, earlier->machine.rules[feature]) : step->blank;
}

Exercise *read_exercise_rules(Reader *reader, const Node *node, Step *step)
{
  static const char *const keys[] = {"kind", "feature", "expect", "cases", "names", "uses", "gap"};
  static const char *const kinds[] = {
    [EXERCISE_WRITE] = "write", [EXERCISE_CHANGE] = "change", [EXERCISE_GAP] = "gap",
    [EXERCISE_ORDER] = "order", [EXERCISE_MEND] = "mend",
  };
  if (!read_record(reader, node, KEYS(keys), 0))
    return NULL;
  int feature = read_asked_feature(reader, node, step);
  if (feature < 0)
    return NULL;

  Exercise *exercise = exercise_new(node->key->line);
  int kind = read_one_of(reader, node_get(node, "kind"), KEYS(kinds), _("unknown kind"));
  exercise->kind = kind < 0 ? EXERCISE_WRITE : (ExerciseKind)kind;
  exercise->feature = feature;
  step->blank = blank_rule(step, feature);
  exercise->solution = read_solution(reader, step, feature);
  exercise->start = read_start(reader, step, feature);
  step->machine.rules[feature] = exercise->solution;
  step->taught = feature;
  if (step->in_project && exercise->kind != EXERCISE_WRITE && exercise->kind != EXERCISE_CHANGE)
    report(reader, node, _("in a project the code is the learner's own: use “write” or “change”"));
  return exercise;
}

static void read_texts(Reader *reader, const Node *node, GPtrArray *texts)
{
  if (node && (node_item_count(node) == 0 || node_item_count(node) > MAX_NAMES))
    report(reader, node, _("this list needs from 1 to %d names"), MAX_NAMES);
  for (int i = 0; i < MIN(node_item_count(node), MAX_NAMES); i++) {
    const char *text = read_text(reader, node_item(node, i));
    if (text)
      g_ptr_array_add(texts, g_strdup(text));
  }
}

static void read_usages(Reader *reader, const Node *node, GArray *usages)
{
  int count = read_map(reader, node) ? node_count(node) : 0;
  if (count > MAX_NAMES)
    report(reader, node, _("this list needs from 1 to %d names"), MAX_NAMES);
  for (int i = 0; i < MIN(count, MAX_NAMES); i++) {
    const Node *entry = node_child(node, i);
    Usage usage = {.name = read_id(reader, entry->key), .line = entry->key->line};
    GPtrArray *words = g_ptr_array_new();
    read_texts(reader, entry, words);
    g_ptr_array_add(words, NULL);
    usage.words = (GStrv)g_ptr_array_free(words, FALSE);
    if (usage.name)
      g_array_append_val(usages, usage);
    else
      usage_clear(&usage);
  }
}

void read_exercise_proofs(Reader *reader, const Node *node, Step *step)
{
  Exercise *exercise = step->exercise;
  if (!node_get(node, "expect") && node_item_count(node_get(node, "cases")) == 0)
    report(reader, node, _("“%s” is missing"), "expect");
  exercise->cases = read_families(reader, node, step);
  read_texts(reader, node_get(node, "names"), exercise->names);
  if (exercise->names->len > 0 && !scene_is_game(step->machine.scene))
    report(reader, node_get(node, "names"), _("“%s” goes only with a game file"), "names");
  read_usages(reader, node_get(node, "uses"), exercise->usages);
  step->gap = read_gap(reader, node_get(node, "gap"), exercise->solution->code->source);
}
