#include "sandbox/text/explain-names.h"

#include "engine/names.h"
#include "i18n/i18n.h"

enum {
  DEEPEST_FIELD = 3,
};

static const struct {
  const char *foreign, *ours;
} translations[] = {
  {"and AND", "&&"},
  {"or OR", "||"},
  {"not NOT", "!"},
  {"elif elseif elsif", "else if"},
  {"var let", "double"},
  {"boolean", "bool"},
  {"function def func", "void"},
  {"abs", "fabs"},
  {"min", "fmin"},
  {"max", "fmax"},
  {"sen seno", "sin"},
  {"M_PI", "PI"},
  {"rand random", "random_between(&game->random, 0, 1)"},
};

bool explain_foreign_word(const Draft *draft, int token, CompileFault *fault)
{
  const char *word = draft_text(draft, token);
  int line = draft_line(draft, token);
  if (token_is(draft->tokens, token - 1, ". ->") || draft_meaning(draft, token))
    return false;
  if (is_one_of(word, "printf print puts console"))
    return fault_at(
      fault, line, _("A rule cannot print. Pause the game and step through it to see its values."));
  for (size_t i = 0; i < G_N_ELEMENTS(translations); i++)
    if (is_one_of(word, translations[i].foreign))
      return fault_at(fault, line, _("There is no “%s” here: write “%s”."), word,
                      translations[i].ours);
  return false;
}

/* The way to a field from a struct, such as "ball.vx", by the fewest steps; or NULL. */
static char *path_to_field(const Draft *draft, int body, const char *name, int steps)
{
  for (const Declaration *each = draft->names; each < draft->names_end; each++)
    if (each->kind == DECLARES_FIELD && each->scope == body && g_str_equal(each->name, name))
      return g_strdup(name);

  for (const Declaration *each = draft->names; each < draft->names_end; each++) {
    bool leads_on = steps > 1 && each->token < draft->first && each->kind == DECLARES_FIELD &&
                    each->scope == body && each->body >= 0 && !each->is_array;
    g_autofree char *rest = leads_on ? path_to_field(draft, each->body, name, steps - 1) : NULL;
    if (rest)
      return g_strjoin(".", each->name, rest, NULL);
  }
  return NULL;
}

/* The same, from the latest variable that has one: "ball->vx", or else "game->ball.vx". */
static char *path_from_a_variable(const Draft *draft, int token)
{
  for (const Declaration *each = draft->names_end; each > draft->names;) {
    each--;
    bool usable = each->kind <= DECLARES_PARAMETER && each->body >= 0 && !each->is_array &&
                  each->end < token - 1 && declaration_reaches(each, token);
    g_autofree char *path =
      usable ? path_to_field(draft, each->body, draft_text(draft, token), DEEPEST_FIELD) : NULL;
    if (path)
      return g_strconcat(each->name, each->is_pointer ? "->" : ".", path, NULL);
  }
  return NULL;
}

/* Any one letter is a slip away from any other, which makes it no suggestion. */
static const char *nearest_of(const GPtrArray *names, const char *name)
{
  const char *nearest = names_nearest(NAMES(names->pdata, names->len), name);
  bool telling = nearest && (name[1] || nearest[1] || g_ascii_strcasecmp(name, nearest) == 0);
  return telling ? nearest : NULL;
}

static const char *nearest_in_sight(const Draft *draft, int token)
{
  static const char *const keywords[] = {"PI",   "true",  "false",  "double", "int",
                                         "bool", "void",  "const",  "static", "if",
                                         "else", "while", "return", "for",    "break"};
  bool is_call = token_is(draft->tokens, token + 1, "(");
  g_autoptr(GPtrArray) names = g_ptr_array_new();
  for (const Declaration *each = draft->names_end; each > draft->names;) {
    each--;
    if (declaration_reaches(each, token) && each->token != token &&
        (each->kind == DECLARES_FUNCTION) == is_call)
      g_ptr_array_add(names, (char *)each->name);
  }
  for (size_t i = 0; i < G_N_ELEMENTS(keywords); i++)
    g_ptr_array_add(names, (char *)keywords[i]);
  return nearest_of(names, draft_text(draft, token));
}

static bool is_declared_elsewhere(const Draft *draft, int token, CompileFault *fault)
{
  for (const Declaration *each = draft->names; each < draft->names_end; each++) {
    if (each->token < draft->first || each->kind == DECLARES_FIELD ||
        !g_str_equal(each->name, draft_text(draft, token)))
      continue;
    int line = draft_line(draft, token);
    if (each->token > token && each->kind != DECLARES_PARAMETER)
      return fault_at(fault, line,
                      _("“%s” is not declared until line %d. C reads from the top, so move that "
                        "above this."),
                      each->name, draft_line(draft, each->token));
    return fault_at(fault, line,
                    _("“%s” is declared on line %d, and exists only inside the braces there."),
                    each->name, draft_line(draft, each->token));
  }
  return false;
}

bool explain_unknown_name(const Draft *draft, int token, CompileFault *fault)
{
  const char *name = draft_text(draft, token);
  int line = draft_line(draft, token);
  if (explain_foreign_word(draft, token, fault) || is_declared_elsewhere(draft, token, fault))
    return true;

  bool is_call = token_is(draft->tokens, token + 1, "(");
  g_autofree char *path = is_call ? NULL : path_from_a_variable(draft, token);
  const char *meant = path ? path : nearest_in_sight(draft, token);
  if (meant)
    return fault_at(fault, line, _("Nothing is called “%s”. Did you mean “%s”?"), name, meant);
  if (is_call)
    return fault_at(fault, line, _("There is no function called “%s”."), name);
  return fault_at(fault, line,
                  _("Nothing is called “%s”. To make a new variable, start with its type: "
                    "“double %s = 0;”."),
                  name, name);
}

bool explain_unknown_field(const Draft *draft, int token, CompileFault *fault)
{
  const Declaration *owner = draft_meaning(draft, token - 2);
  const char *name = draft_text(draft, token);
  int line = draft_line(draft, token);
  if (!owner || owner->body < 0)
    return fault_at(fault, line, _("There is no field called “%s” here."), name);

  g_autoptr(GPtrArray) fields = g_ptr_array_new_null_terminated(1, NULL, TRUE);
  for (const Declaration *each = draft->names; each < draft->names_end; each++)
    if (each->kind == DECLARES_FIELD && each->scope == owner->body)
      g_ptr_array_add(fields, (char *)each->name);

  g_autofree char *path = path_to_field(draft, owner->body, name, DEEPEST_FIELD);
  const char *meant = path ? path : names_nearest(NAMES(fields->pdata, fields->len), name);
  if (meant)
    return fault_at(fault, line, _("“%s” has no field called “%s”. Did you mean “%s”?"),
                    owner->name, name, meant);
  g_autofree char *all = g_strjoinv(", ", (char **)fields->pdata);
  return fault_at(fault, line, _("“%s” has no field called “%s”. It has: %s."), owner->name, name,
                  all);
}

bool explain_access(const Draft *draft, int token, CompileFault *fault)
{
  const Tokens *tokens = draft->tokens;
  const Declaration *owner =
    token_is(tokens, token, ". ->") ? draft_meaning(draft, token - 1) : NULL;
  if (!owner)
    return false;

  const char *name = owner->name;
  const char *field = draft_text(draft, token + 1);
  int line = draft_line(draft, token);
  bool indexed = token_is(tokens, token - 1, "]");
  if (owner->is_array && !indexed)
    return fault_at(fault, line, _("“%s” is an array: say which of its items, as in “%s[0]”."),
                    name, name);
  if (owner->body < 0)
    return fault_at(fault, line, _("“%s” is a single value, so it has no field “%s”."), name,
                    field);

  bool is_pointer = owner->is_pointer && (owner->is_array || !indexed);
  if (is_pointer == token_is(tokens, token, "->"))
    return false;
  g_autofree char *place = g_strconcat(name, indexed ? "[…]" : "", NULL);
  if (is_pointer)
    return fault_at(fault, line, _("“%s” is a pointer, so it takes an arrow: write “%s->%s”."),
                    place, place, field);
  return fault_at(fault, line, _("“%s” is not a pointer, so it takes a dot: write “%s.%s”."), place,
                  place, field);
}
