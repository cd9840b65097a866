#include "tutor/words/clause-words.h"

#include "i18n/i18n.h"

#include <math.h>

/* The quantity whose unit a formula's value is in, or NULL. */
static const Quantity *quantity_of(const Step *step, const Formula *formula)
{
  switch (formula->kind) {
  case FORMULA_QUANTITY:
    return scene_quantity(step->machine.scene, formula->index);
  case FORMULA_FIGURE:
    return &step_study(step)->figures[formula->index];
  case FORMULA_PREVIOUS:
  case FORMULA_START:
    return quantity_of(step, formula->left);
  default:
    return NULL;
  }
}

static char *formula_in_words(const Step *step, const Formula *formula);

static char *side_in_words(const Step *step, const Formula *side)
{
  g_autofree char *words = formula_in_words(step, side);
  return g_strdup_printf(side->kind == FORMULA_OPERATION ? "(%s)" : "%s", words);
}

static char *formula_in_words(const Step *step, const Formula *formula)
{
  g_autofree char *left = formula->left ? side_in_words(step, formula->left) : NULL;
  g_autofree char *right = formula->right ? side_in_words(step, formula->right) : NULL;
  switch (formula->kind) {
  case FORMULA_NUMBER:
    return g_strdup(number_rounded(formula->number, 3).text);
  case FORMULA_TICK:
    return g_strdup(_("Tick"));
  case FORMULA_OPERATION:
    return g_strdup_printf("%s %c %s", left, formula->sign, right);
  case FORMULA_FUNCTION:
    return g_strdup_printf(formula->left && formula->left->kind == FORMULA_OPERATION ? "%s%s"
                                                                                     : "%s(%s)",
                           formula_function_name(formula), left);
  case FORMULA_PREVIOUS:
    return g_strdup_printf(_("%s a tick before"), left);
  case FORMULA_START:
    return g_strdup_printf(_("%s at the start"), left);
  case FORMULA_CHANGE:
    return g_strdup_printf(_("Change in %s"), left);
  default:
    return g_strdup(lesson_translate(step->lesson, quantity_of(step, formula)->label));
  }
}

/* A formula's value, in the unit of the one that it is compared with. */
static Words value_like(Situation situation, const Formula *like, const Formula *formula)
{
  const Quantity *quantity = quantity_of(situation.step, like);
  double value = formula_value(formula, situation.now, situation.past);
  if (!isfinite(value))
    return (Words){"…"};
  if (!quantity)
    return number_rounded(value, 3);
  if (quantity->field.storage != STORED_AS_BOOL)
    return quantity_brief(quantity, value);
  Words truth;
  g_strlcpy(truth.text, value != 0 ? _("yes") : _("no"), sizeof truth.text);
  return truth;
}

static char *relation_in_words(Relation relation, const char *other)
{
  switch (relation) {
  case AT_MOST:
    return g_strdup_printf(_("%s or less"), other);
  case AT_LEAST:
    return g_strdup_printf(_("%s or more"), other);
  case UNEQUAL:
    return g_strdup_printf(_("other than %s"), other);
  case LESS:
    return g_strdup_printf(_("less than %s"), other);
  case MORE:
    return g_strdup_printf(_("more than %s"), other);
  default:
    return g_strdup(other);
  }
}

static char *wanted_in_words(Situation situation, const Comparison *comparison,
                             const Comparison *upper)
{
  const Formula *left = comparison->left;
  Words limit = value_like(situation, left, comparison->right);
  if (upper)
    return g_strdup_printf(_("between %s and %s"), limit.text,
                           value_like(situation, left, upper->right).text);

  g_autoptr(GString) other = g_string_new(limit.text);
  if (comparison->within)
    g_string_append_printf(other, " ± %s", value_like(situation, left, comparison->within).text);
  if (comparison->right->kind != FORMULA_NUMBER) {
    g_autofree char *source = formula_in_words(situation.step, comparison->right);
    g_string_append_printf(other, " (%s)", source);
  }
  return relation_in_words(comparison->relation, other->str);
}

static bool makes_range(const Comparison *low, const Comparison *high)
{
  return low->relation == AT_LEAST && high->relation == AT_MOST &&
         formulas_match(low->left, high->left) && low->right->kind == FORMULA_NUMBER &&
         high->right->kind == FORMULA_NUMBER;
}

static void requirement_clear(void *data)
{
  Requirement *requirement = data;
  g_free(requirement->subject);
  g_free(requirement->wanted);
}

static const Comparison *if_unmet(const Comparison *comparison, Situation situation)
{
  return comparison && !comparison_holds(comparison, situation.now, situation.past) ? comparison
                                                                                    : NULL;
}

GArray *clause_requirements(const Clause *clause, Situation situation)
{
  GArray *requirements = g_array_new(FALSE, FALSE, sizeof(Requirement));
  g_array_set_clear_func(requirements, requirement_clear);
  for (int i = 0; i < clause->count; i++) {
    const Comparison *comparison = &clause->comparisons[i];
    const Comparison *upper = i + 1 < clause->count && makes_range(comparison, comparison + 1)
                                ? &clause->comparisons[++i]
                                : NULL;
    Requirement requirement = {
      .comparison = comparison,
      .unmet = if_unmet(comparison, situation) ? comparison : if_unmet(upper, situation),
      .subject = formula_in_words(situation.step, comparison->left),
      .wanted = wanted_in_words(situation, comparison, upper),
      .value = value_like(situation, comparison->left, comparison->left),
    };
    g_array_append_val(requirements, requirement);
  }
  return requirements;
}

char *requirements_in_words(const GArray *requirements, bool with_ticks)
{
  GString *text = g_string_new(NULL);
  for (guint i = 0; i < requirements->len; i++) {
    Requirement requirement = g_array_index(requirements, Requirement, i);
    bool is_all_there_is = text->len == 0 && i + 1 == requirements->len;
    if (requirement.comparison->left->kind == FORMULA_TICK && !with_ticks && !is_all_there_is)
      continue;
    g_string_append(text, text->len > 0 ? _(" and ") : "");
    g_string_append_printf(text, _("“%s” is %s"), requirement.subject, requirement.wanted);
  }
  return g_string_free(text, FALSE);
}
