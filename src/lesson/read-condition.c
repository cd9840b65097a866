/* Reads a condition: a clause, a list of them, or names for them. */
#include "i18n/i18n.h"
#include "lesson/read-step.h"

typedef struct {
  Reader *reader;
  const Step *step;
  Condition *condition;
  int written; /* clauses so far, wrong ones included */
} Gathering;

static void gather_clause(Gathering *gathering, const Node *node, const char *name)
{
  const Step *step = gathering->step;
  const char *text =
    ++gathering->written <= MAX_CLAUSES ? read_text(gathering->reader, node) : NULL;
  GError *error = NULL;
  Clause *clause =
    text ? condition_add(gathering->condition, step->machine.scene, step_study(step), text, &error)
         : NULL;
  report_error(gathering->reader, node, &error);
  if (clause) {
    clause->name = g_strdup(name);
    clause->line = node->line;
  }
}

static void gather_named(Gathering *gathering, const Node *map)
{
  int count = read_map(gathering->reader, map) ? node_count(map) : 0;
  for (int i = 0; i < count; i++) {
    const Node *entry = node_child(map, i);
    g_autofree char *name = read_id(gathering->reader, entry->key);
    for (int j = 0; j < node_item_count(entry); j++)
      gather_clause(gathering, node_item(entry, j), name);
  }
}

static void gather(Reader *reader, const Node *node, const Step *step, bool may_be_named,
                   Condition *condition)
{
  int before = (int)condition->len;
  Gathering gathering = {.reader = reader, .step = step, .condition = condition, .written = before};
  for (int i = 0; i < node_item_count(node); i++) {
    const Node *item = node_item(node, i);
    if (may_be_named && item->kind == NODE_MAP)
      gather_named(&gathering, item);
    else
      gather_clause(&gathering, item, NULL);
  }
  if (node && (gathering.written == before || gathering.written > MAX_CLAUSES))
    report(reader, node, _("a list of conditions needs from 1 to %d of them"), MAX_CLAUSES);
}

Condition *read_condition(Reader *reader, const Node *node, const Step *step)
{
  if (!node)
    return NULL;
  Condition *condition = condition_new();
  if (step->machine.scene)
    gather(reader, node, step, false, condition);
  return condition;
}

void read_named_clauses(Reader *reader, const Node *node, const Step *step, Condition *condition)
{
  gather(reader, node, step, true, condition);
}
