/* Reads only what a list of steps needs: which parts each has. That takes no scene, and so no C. */
#include "lesson/read-cases.h"
#include "lesson/read-step.h"

static Bug *outline_bug(const Node *node)
{
  Bug bug = {.line = node->key->line, .symptom = condition_new(), .cases = families_outlined(node)};
  return g_memdup2(&bug, sizeof bug);
}

static Goal *outline_goal(const Node *node)
{
  Goal goal = {.line = node->key->line, .when = condition_new()};
  return g_memdup2(&goal, sizeof goal);
}

void read_outline(Reader *reader, const Node *node, Step *step)
{
  step->machine = (Machine){0};
  step->demo = events_new();
  step->free_play = read_truth(reader, node_get(node, "free-play"), false);
  step->question = read_question(reader, node_get(node, "question"), step);
  if (node_get(node, "bug"))
    step->bug = outline_bug(node_get(node, "bug"));
  if (node_get(node, "goal"))
    step->goal = outline_goal(node_get(node, "goal"));
  if (node_get(node, "exercise")) {
    step->exercise = exercise_new(node_get(node, "exercise")->key->line);
    step->exercise->cases = families_outlined(node_get(node, "exercise"));
  }
}
