#include "lesson/condition.h"

#include "i18n/i18n.h"

#include <math.h>
#include <string.h>

static const double TOLERANCE = 1e-6;

static const char *const relations[] = {
  [AT_MOST] = "<=", [AT_LEAST] = ">=", [EQUAL] = "==", [UNEQUAL] = "!=", [LESS] = "<", [MORE] = ">",
};

static const char *const timings[] = {
  [EVER] = "ever",
  [NEVER] = "never",
  [ALWAYS] = "always",
  [FINALLY] = "finally",
};

static bool parse_comparison(const Scene *scene, const Study *study, const char *text,
                             Comparison *comparison, GError **error)
{
  Relation relation = 0;
  while (relation < G_N_ELEMENTS(relations) && !strstr(text, relations[relation]))
    relation++;
  if (relation == G_N_ELEMENTS(relations))
    return fail(error, ERROR_FILE, _("“%s” is not a comparison: use <, <=, ==, !=, >= or >"), text);

  g_auto(GStrv) sides = g_strsplit(text, relations[relation], 2);
  char *within = strstr(sides[1], " within ");
  if (within && relation != EQUAL && relation != UNEQUAL)
    return fail(error, ERROR_FILE, _("“within” goes only with == and !="));
  if (within)
    *within = '\0';

  const char *texts[] = {sides[0], sides[1], within ? within + strlen(" within ") : NULL};
  Formula **formulas[] = {&comparison->left, &comparison->right, &comparison->within};
  comparison->relation = relation;
  for (size_t i = 0; i < G_N_ELEMENTS(texts) && texts[i]; i++) {
    if (texts[i][strspn(texts[i], " ")] == '\0')
      return fail(error, ERROR_FILE, _("a number, a name, a sign or a bracket is missing in “%s”"),
                  text);
    *formulas[i] = formula_parse(scene, study, texts[i], error);
    if (!*formulas[i])
      return false;
  }
  return true;
}

/* Returns what follows the timing words, or NULL. */
static char *parse_timing(const char *text, Clause *clause, GError **error)
{
  *clause = (Clause){.timing = EVER, .ticks = 1};
  g_auto(GStrv) words = g_strsplit(text, " ", 4);
  if (!words[0])
    return g_strdup(text);

  for (Timing timing = 0; timing < G_N_ELEMENTS(timings); timing++) {
    if (g_str_equal(words[0], timings[timing])) {
      clause->timing = timing;
      return g_strjoinv(" ", words + 1);
    }
  }
  if (!g_str_equal(words[0], "for"))
    return g_strdup(text);

  gint64 ticks = 0;
  if (g_strv_length(words) < 4 || !g_str_equal(words[2], "ticks")) {
    fail(error, ERROR_FILE, _("expected something like “for 30 ticks ball.vy == 0”"));
    return NULL;
  }
  if (!number_parse_whole(words[1], 1, MAX_TICKS, &ticks, error))
    return NULL;
  *clause = (Clause){.timing = FOR_TICKS, .ticks = (int)ticks};
  return g_strdup(words[3]);
}

/* In lower case, with one space between words. */
static char *tidied(const char *text)
{
  GString *tidy = g_string_new(NULL);
  for (const char *c = text; *c; c++) {
    if (!g_ascii_isspace(*c))
      g_string_append_c(tidy, g_ascii_tolower(*c));
    else if (!g_ascii_isspace(c[1]))
      g_string_append_c(tidy, ' ');
  }
  return g_strstrip(g_string_free(tidy, FALSE));
}

static bool parse_clause(const Scene *scene, const Study *study, const char *text, Clause *clause,
                         GError **error)
{
  g_autofree char *tidy = tidied(text);
  g_autofree char *rest = parse_timing(tidy, clause, error);
  if (!rest)
    return false;

  g_auto(GStrv) parts = g_strsplit(rest, " and ", MAX_COMPARISONS + 1);
  int count = (int)g_strv_length(parts);
  if (count == 0 || count > MAX_COMPARISONS)
    return fail(error, ERROR_FILE, _("a condition needs from 1 to %d comparisons"),
                MAX_COMPARISONS);
  clause->count = count;
  clause->comparisons = g_new0(Comparison, count);
  for (int i = 0; i < count; i++)
    if (!parse_comparison(scene, study, parts[i], &clause->comparisons[i], error))
      return false;
  return true;
}

static void clause_clear(void *data)
{
  Clause *clause = data;
  for (int i = 0; i < clause->count; i++) {
    g_clear_pointer(&clause->comparisons[i].left, formula_free);
    g_clear_pointer(&clause->comparisons[i].right, formula_free);
    g_clear_pointer(&clause->comparisons[i].within, formula_free);
  }
  g_free(clause->comparisons);
  g_free(clause->name);
}

Condition *condition_new(void)
{
  Condition *condition = g_array_new(FALSE, FALSE, sizeof(Clause));
  g_array_set_clear_func(condition, clause_clear);
  return condition;
}

Clause *condition_add(Condition *condition, const Scene *scene, const Study *study,
                      const char *text, GError **error)
{
  Clause clause;
  if (!parse_clause(scene, study, text, &clause, error)) {
    clause_clear(&clause);
    return NULL;
  }
  g_array_append_val(condition, clause);
  return &g_array_index(condition, Clause, condition->len - 1);
}

const Clause *condition_clause(const Condition *condition, int index)
{
  return &g_array_index(condition, Clause, index);
}

Needs condition_needs(const Condition *condition)
{
  Needs needs = {0};
  for (int i = 0; i < (int)condition->len; i++) {
    const Clause *clause = condition_clause(condition, i);
    for (int j = 0; j < clause->count; j++) {
      formula_add_needs(clause->comparisons[j].left, &needs);
      formula_add_needs(clause->comparisons[j].right, &needs);
      formula_add_needs(clause->comparisons[j].within, &needs);
    }
  }
  return needs;
}

bool comparison_holds(const Comparison *comparison, const Readings *now, const Past *past)
{
  double excess =
    formula_value(comparison->left, now, past) - formula_value(comparison->right, now, past);
  double leeway = comparison->within ? formula_value(comparison->within, now, past) : 0;
  switch (comparison->relation) {
  case AT_MOST:
    return excess <= TOLERANCE;
  case AT_LEAST:
    return excess >= -TOLERANCE;
  case EQUAL:
    return fabs(excess) <= leeway + TOLERANCE;
  case UNEQUAL:
    return fabs(excess) > leeway + TOLERANCE;
  case LESS:
    return excess < -TOLERANCE;
  default:
    return excess > TOLERANCE;
  }
}

bool clause_holds_now(const Clause *clause, const Readings *now, const Past *past)
{
  for (int i = 0; i < clause->count; i++)
    if (!comparison_holds(&clause->comparisons[i], now, past))
      return false;
  return true;
}
