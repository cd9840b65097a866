/* Reads a step's `bug`: its two rules, its symptom, and the cases that test a fix. */
#include "game/scene.h"
#include "lesson/gap.h"
#include "lesson/own-file.h"
#include "lesson/own-scene.h"
#include "lesson/read-cases.h"
#include "lesson/read-step.h"

Bug *read_bug_rules(Reader *reader, const Node *node, Step *step)
{
  static const char *const keys[] = {"symptom", "feature", "buggy", "fixed",
                                     "cases",   "expect",  "gap"};
  bool is_whole = is_whole_file_bug(node) && step_is_whole_file(step);
  if (!read_record(reader, node, KEYS(keys), is_whole ? 1 : 4))
    return NULL;
  const Scene *scene = step->machine.scene;
  Bug bug = {.line = node->key->line, .feature = read_asked_feature(reader, node, step)};
  bug.rules[VERSION_BUGGY] = is_whole
                               ? read_step_rule(reader, step, GAME_FILE, BUGGY_FILE)
                               : read_rule(reader, node_get(node, "buggy"), scene, bug.feature);
  bug.rules[VERSION_FIXED] = is_whole
                               ? step->machine.rules[GAME_FILE]
                               : read_rule(reader, node_get(node, "fixed"), scene, bug.feature);
  if (bug.feature < 0)
    return NULL;

  step->machine.rules[bug.feature] = bug.rules[VERSION_FIXED];
  step->taught = bug.feature;
  if (scene_is_game(scene))
    step->blank = blank_rule(step, bug.feature);
  return g_memdup2(&bug, sizeof bug);
}

void read_bug_proofs(Reader *reader, const Node *node, Step *step)
{
  step->bug->symptom = read_condition(reader, node_get(node, "symptom"), step);
  const Rule *fixed = step->bug->rules[VERSION_FIXED];
  step->gap = read_gap(reader, node_get(node, "gap"), fixed ? fixed->code->source : NULL);
  step->bug->cases = read_families(reader, node, step);
}

void bug_free(Bug *bug)
{
  g_array_unref(bug->symptom);
  g_array_unref(bug->cases);
  g_free(bug);
}
