#include "tutor/words/goal-words.h"

#include "tutor/tasks.h"

#include <math.h>

/* One comparison, or a low and a high limit on one quantity. */
typedef struct {
  char *text;
  bool holds;
} Requirement;

/* NULL for a number, and for the tick. */
static const Quantity *operand_quantity(const Step *step, Operand operand)
{
  if (operand.kind == OPERAND_FIGURE)
    return &step_study(step)->figures[operand.index];
  return operand.kind == OPERAND_QUANTITY ? scene_quantity(step->lesson->scene, operand.index)
                                          : NULL;
}

static const char *operand_label(const Step *step, Operand operand)
{
  const Quantity *quantity = operand_quantity(step, operand);
  return quantity ? lesson_translate(step->lesson, quantity->label) : _("Tick");
}

/* A value in the units of the operand that it is compared with. */
static Words value_like(const Step *step, Operand like, double value)
{
  const Quantity *quantity = operand_quantity(step, like);
  if (isnan(value))
    return (Words){"…"};
  if (!quantity)
    return number_rounded(value, 3);
  if (quantity->field.storage != STORED_AS_BOOL)
    return quantity_brief(quantity, value);
  Words truth;
  g_strlcpy(truth.text, value != 0 ? _("yes") : _("no"), sizeof truth.text);
  return truth;
}

static bool is_a_slider(const Step *step, Operand operand)
{
  return operand.kind == OPERAND_QUANTITY && step_slider(step, operand.index) &&
         scene_quantity(step->lesson->scene, operand.index)->kind == PARAMETER;
}

static bool makes_range(const Comparison *low, const Comparison *high)
{
  return low->relation == AT_LEAST && high->relation == AT_MOST &&
         low->left.kind == high->left.kind && low->left.index == high->left.index &&
         low->right.kind == OPERAND_NUMBER && high->right.kind == OPERAND_NUMBER;
}

static char *comparison_in_words(const Step *step, const Comparison *comparison,
                                 const Comparison *upper, const Readings *readings)
{
  Operand left = comparison->left;
  Words now = value_like(step, left, operand_value(left, readings));
  Words right = value_like(step, left, operand_value(comparison->right, readings));
  if (upper)
    return g_strdup_printf(_("%s from %s to %s (now %s)"), operand_label(step, left), right.text,
                           value_like(step, left, upper->right.number).text, now.text);

  g_autofree char *other =
    comparison->right.kind == OPERAND_NUMBER
      ? g_strdup(right.text)
      : g_strdup_printf("%s, %s", operand_label(step, comparison->right), right.text);
  return g_strdup_printf(_("%s %s %s (now %s)"),
                         left.kind == OPERAND_NUMBER ? now.text : operand_label(step, left),
                         relation_symbol(comparison->relation), other, now.text);
}

/* A goal's limit on a slider is usually its answer, so only the way to it is told. */
static char *direction_in_words(const Step *step, const Comparison *unmet,
                                const Comparison *comparison, const Readings *readings)
{
  const char *label = operand_label(step, comparison->left);
  Words now = value_like(step, comparison->left, operand_value(comparison->left, readings));
  if (!unmet)
    return g_strdup_printf("%s: %s", label, now.text);
  bool too_high = unmet->relation == AT_MOST || unmet->relation == LESS;
  return g_strdup_printf(too_high ? _("%s: %s is too high") : _("%s: %s is too low"), label,
                         now.text);
}

static void requirement_clear(void *requirement)
{
  g_free(((Requirement *)requirement)->text);
}

static GArray *clause_requirements(const Step *step, const Clause *clause, const Readings *readings,
                                   bool for_goal)
{
  GArray *requirements = g_array_new(FALSE, FALSE, sizeof(Requirement));
  g_array_set_clear_func(requirements, requirement_clear);
  for (int i = 0; i < clause->count; i++) {
    const Comparison *comparison = &clause->comparisons[i];
    const Comparison *upper = i + 1 < clause->count && makes_range(comparison, comparison + 1)
                                ? &clause->comparisons[++i]
                                : NULL;
    const Comparison *unmet = !comparison_holds(comparison, readings)       ? comparison
                              : upper && !comparison_holds(upper, readings) ? upper
                                                                            : NULL;
    bool is_the_answer = for_goal && clause->timing != NEVER &&
                         is_a_slider(step, comparison->left) && comparison->relation != EQUAL &&
                         comparison->relation != UNEQUAL;
    Requirement requirement = {.text = is_the_answer
                                         ? direction_in_words(step, unmet, comparison, readings)
                                         : comparison_in_words(step, comparison, upper, readings),
                               .holds = !unmet};
    g_array_append_val(requirements, requirement);
  }
  return requirements;
}

static char *clause_timing_in_words(const Clause *clause)
{
  switch (clause->timing) {
  case NEVER:
    return g_strdup(clause->count > 1 ? _("Never all at once:") : _("Never:"));
  case ALWAYS:
    return g_strdup(_("All the time:"));
  case FOR_TICKS:
    return g_strdup_printf(_("For %d ticks in a row:"), clause->ticks);
  default:
    return NULL;
  }
}

char *clause_in_words(const Step *step, const Clause *clause, const Readings *readings)
{
  g_autofree char *timing = clause_timing_in_words(clause);
  g_autoptr(GArray) requirements = clause_requirements(step, clause, readings, false);
  GString *text = g_string_new(timing);
  for (guint i = 0; i < requirements->len; i++)
    g_string_append_printf(text, "%s%s",
                           i > 0    ? "; "
                           : timing ? " "
                                    : "",
                           g_array_index(requirements, Requirement, i).text);
  return g_string_free(text, FALSE);
}

static void add_clause_progress(const Tutor *tutor, int index, const Readings *readings,
                                GString *text)
{
  const Watch *watch = &tutor->aiming.watch;
  const Clause *clause = condition_clause(watch->condition, index);
  bool forbids = clause->timing == NEVER || clause->timing == ALWAYS;
  bool decided = watch->clauses[index].decided_at >= 0;
  g_autofree char *timing = clause_timing_in_words(clause);
  if (timing)
    g_string_append_printf(text, "\n%s", timing);
  if (clause->timing == FOR_TICKS && !decided)
    g_string_append_printf(text, " %d/%d", watch->clauses[index].streak, clause->ticks);
  if (forbids && decided)
    g_string_append_printf(text, " %s", _("broken, so restart"));

  g_autoptr(GArray) requirements = clause_requirements(tutor->step, clause, readings, true);
  for (guint i = 0; i < requirements->len; i++) {
    Requirement requirement = g_array_index(requirements, Requirement, i);
    const char *mark = forbids ? (decided ? "✗" : "✓") : decided || requirement.holds ? "✓" : "○";
    g_string_append_printf(text, "\n%s %s", mark, requirement.text);
  }
}

char *goal_progress_in_words(const Tutor *tutor)
{
  Readings readings;
  if (!tutor_goal_readings(tutor, &readings))
    return NULL;
  GString *text = g_string_new(NULL);
  for (int i = 0; i < (int)tutor->step->goal->when->len; i++)
    add_clause_progress(tutor, i, &readings, text);
  return g_strchug(g_string_free(text, FALSE));
}
