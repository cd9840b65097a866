/* Reads what a step asks of the learner: its `question` and its `goal`. */
#include "i18n/i18n.h"
#include "lesson/read-step.h"

enum {
  MAX_CHOICES = 8,
};

static void choice_clear(void *data)
{
  Choice *choice = data;
  g_free(choice->id);
  g_clear_pointer(&choice->when, g_array_unref);
}

static bool has_choice(const Question *question, const char *id)
{
  const Choice *rows = (const Choice *)question->choices->data;
  return names_find(NAMES(rows, question->choices->len), id, "", NULL) >= 0;
}

static void read_choices(Reader *reader, const Node *node, const Step *step, Question *question)
{
  const Node *choices = node_get(node, "choices");
  const Node *answer = node_get(node, "answer");
  int count = node_count(choices);
  if (count < 2 || count > MAX_CHOICES) {
    report(reader, choices, _("a question needs from 2 to %d choices"), MAX_CHOICES);
    return;
  }
  bool computed = choices->kind == NODE_MAP && read_map(reader, choices);
  if (computed == (answer != NULL))
    report(reader, choices,
           _("either give each choice a condition, or list the choices and give the “answer”"));
  if (computed && !question->until)
    report(reader, node, _("“%s” is missing"), "until");

  for (int i = 0; i < count; i++) {
    const Node *entry = node_child(choices, i);
    Choice choice = {.id = read_id(reader, computed ? entry->key : entry),
                     .when = computed ? read_condition(reader, entry, step) : NULL};
    if (choice.id && !computed && has_choice(question, choice.id))
      report(reader, entry, _("“%s” is given twice"), choice.id);
    if (choice.id)
      g_array_append_val(question->choices, choice);
    else
      choice_clear(&choice);
  }
  const Choice *rows = (const Choice *)question->choices->data;
  question->given_answer =
    read_one_of(reader, answer, NAMES(rows, question->choices->len), _("unknown choice"));
}

Question *read_question(Reader *reader, const Node *node, const Step *step)
{
  static const char *const keys[] = {"until", "choices", "answer", "mark-within"};
  if (!read_record(reader, node, KEYS(keys), 0))
    return NULL;
  Question *question = g_new(Question, 1);
  *question = (Question){.line = node->key->line,
                         .until = read_condition(reader, node_get(node, "until"), step),
                         .choices = g_array_new(FALSE, FALSE, sizeof(Choice)),
                         .given_answer = -1,
                         .within = read_number(reader, node_get(node, "mark-within"), 0)};
  g_array_set_clear_func(question->choices, choice_clear);

  if ((node_get(node, "choices") != NULL) == (question->within > 0))
    report(reader, node, _("a question has either “choices” or “mark-within”"));
  else if (node_get(node, "choices"))
    read_choices(reader, node, step, question);
  else if (!question->until)
    report(reader, node, _("“%s” is missing"), "until");
  else if (step->machine.scene && !step->machine.scene->body.x)
    report(reader, node, _("“%s” needs a “body” to follow"), "mark-within");
  return question;
}

void question_free(Question *question)
{
  g_clear_pointer(&question->until, g_array_unref);
  g_array_unref(question->choices);
  g_free(question->truth);
  g_free(question);
}

Area read_area(Reader *reader, const Node *node)
{
  static const char *const keys[] = {"x", "y", "width", "height"};
  double values[4] = {0};
  bool complete = read_record(reader, node, KEYS(keys), 4);
  for (int i = 0; complete && i < 4; i++)
    values[i] = read_number(reader, node_get(node, keys[i]), 0);
  return (Area){.corner = {values[0], values[1]}, .size = {values[2], values[3]}};
}

Goal *read_goal(Reader *reader, const Node *node, const Step *step)
{
  static const char *const keys[] = {"when", "solution", "rule", "target", "ticks"};
  static const char *const solution_keys[] = {"set", "input", "choose"};
  static const char *const versions[] = {[VERSION_BUGGY] = "buggy", [VERSION_FIXED] = "fixed"};
  if (!read_record(reader, node, KEYS(keys), 2))
    return NULL;

  const Node *solution = node_get(node, "solution");
  read_record(reader, solution, KEYS(solution_keys), 0);
  int version =
    read_one_of(reader, node_get(node, "rule"), KEYS(versions), _("expected buggy or fixed, not"));
  Goal goal = {
    .line = node->key->line,
    .version = version == VERSION_BUGGY ? VERSION_BUGGY : VERSION_FIXED,
    .when = condition_new(),
    .target = read_area(reader, node_get(node, "target")),
    .solution = read_variation(reader, solution, step),
    .ticks = read_whole(reader, node_get(node, "ticks"), 1, MAX_PROOF_TICKS, step->ticks),
  };
  read_named_clauses(reader, node_get(node, "when"), step, goal.when);
  return g_memdup2(&goal, sizeof goal);
}

void goal_free(Goal *goal)
{
  g_array_unref(goal->when);
  variation_clear(&goal->solution);
  g_free(goal);
}
