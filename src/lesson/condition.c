#include "lesson/condition.h"

#include "engine/names.h"
#include "i18n/i18n.h"

#include <math.h>

static const double TOLERANCE = 1e-6;

static const struct {
  const char *typed;
  const char *symbol;
} relations[] = {
  [AT_MOST] = {.typed = "<=", .symbol = "≤"}, [AT_LEAST] = {.typed = ">=", .symbol = "≥"},
  [EQUAL] = {.typed = "==", .symbol = "="},   [UNEQUAL] = {.typed = "!=", .symbol = "≠"},
  [LESS] = {.typed = "<", .symbol = "<"},     [MORE] = {.typed = ">", .symbol = ">"},
};

static const char *const timings[] = {
  [EVER] = "ever",
  [NEVER] = "never",
  [ALWAYS] = "always",
  [FINALLY] = "finally",
};

const char *relation_symbol(Relation relation)
{
  return relations[relation].symbol;
}

static bool parse_operand(const Scene *scene, const Study *study, const char *word,
                          Operand *operand, GError **error)
{
  if (!g_ascii_isalpha(word[0])) {
    operand->kind = OPERAND_NUMBER;
    return number_parse(word, &operand->number, error);
  }
  if (g_str_equal(word, "tick")) {
    operand->kind = OPERAND_TICK;
    return true;
  }
  Names figures = study ? NAMES(study->figures, study->figure_count) : (Names){0};
  if (scene_find_quantity(scene, word, NULL) < 0 && names_nearest(figures, word)) {
    *operand = (Operand){.kind = OPERAND_FIGURE,
                         .index = names_find(figures, word, _("unknown quantity"), error)};
    return operand->index >= 0;
  }
  *operand = (Operand){.kind = OPERAND_QUANTITY, .index = scene_find_quantity(scene, word, error)};
  return operand->index >= 0;
}

static bool parse_comparison(const Scene *scene, const Study *study, const char *text,
                             Comparison *comparison, GError **error)
{
  for (Relation relation = 0; relation < G_N_ELEMENTS(relations); relation++) {
    g_auto(GStrv) sides = g_strsplit(text, relations[relation].typed, 2);
    if (g_strv_length(sides) == 2) {
      comparison->relation = relation;
      return parse_operand(scene, study, g_strstrip(sides[0]), &comparison->left, error) &&
             parse_operand(scene, study, g_strstrip(sides[1]), &comparison->right, error);
    }
  }
  return fail(error, ERROR_FILE, _("“%s” is not a comparison: use <, <=, ==, !=, >= or >"), text);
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

bool clause_parse(const Scene *scene, const Study *study, const char *text, Clause *clause,
                  GError **error)
{
  g_autofree char *tidy = tidied(text);
  g_autofree char *rest = parse_timing(tidy, clause, error);
  if (!rest)
    return false;

  g_auto(GStrv) parts = g_strsplit(rest, " and ", MAX_COMPARISONS + 1);
  clause->count = (int)g_strv_length(parts);
  if (clause->count == 0 || clause->count > MAX_COMPARISONS)
    return fail(error, ERROR_FILE, _("a condition needs from 1 to %d comparisons"),
                MAX_COMPARISONS);
  for (int i = 0; i < clause->count; i++)
    if (!parse_comparison(scene, study, parts[i], &clause->comparisons[i], error))
      return false;
  return true;
}

const Clause *condition_clause(const Condition *condition, int index)
{
  return &g_array_index(condition, Clause, index);
}

bool condition_uses_figures(const Condition *condition)
{
  for (int i = 0; i < (int)condition->len; i++) {
    const Clause *clause = condition_clause(condition, i);
    for (int j = 0; j < clause->count; j++)
      if (clause->comparisons[j].left.kind == OPERAND_FIGURE ||
          clause->comparisons[j].right.kind == OPERAND_FIGURE)
        return true;
  }
  return false;
}

void readings_take(Readings *readings, const Scene *scene, const State *state,
                   const Findings *findings)
{
  readings->tick = state->tick;
  readings->findings = findings;
  for (int i = 0; i < scene->quantities->count; i++)
    readings->values[i] = state_get(state, scene, i);
}

double operand_value(Operand operand, const Readings *readings)
{
  switch (operand.kind) {
  case OPERAND_QUANTITY:
    return readings->values[operand.index];
  case OPERAND_FIGURE:
    return readings->findings ? readings->findings->values[operand.index] : NAN;
  case OPERAND_TICK:
    return readings->tick;
  default:
    return operand.number;
  }
}

bool comparison_holds(const Comparison *comparison, const Readings *readings)
{
  double excess =
    operand_value(comparison->left, readings) - operand_value(comparison->right, readings);
  switch (comparison->relation) {
  case AT_MOST:
    return excess <= TOLERANCE;
  case AT_LEAST:
    return excess >= -TOLERANCE;
  case EQUAL:
    return fabs(excess) <= TOLERANCE;
  case UNEQUAL:
    return fabs(excess) > TOLERANCE;
  case LESS:
    return excess < -TOLERANCE;
  default:
    return excess > TOLERANCE;
  }
}

bool clause_holds_now(const Clause *clause, const Readings *readings)
{
  for (int i = 0; i < clause->count; i++)
    if (!comparison_holds(&clause->comparisons[i], readings))
      return false;
  return true;
}
