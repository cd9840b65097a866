#include "lesson/mutants.h"

#include "engine/number.h"
#include "lesson/c-tokens.h"

#include <string.h>

/* Each operator, then what it may become. */
static const char *const operators[][4] = {
  {"+", "-"},        {"-", "+"},        {"*", "/"},        {"/", "*"},        {"%", "/"},
  {"+=", "-=", "="}, {"-=", "+=", "="}, {"*=", "/=", "="}, {"/=", "*=", "="}, {"++", "--"},
  {"--", "++"},      {"&&", "||"},      {"||", "&&"},      {"==", "!="},      {"!=", "=="},
  {"<", "<=", ">"},  {"<=", "<", ">="}, {">", ">=", "<"},  {">=", ">", "<="}, {"!", ""},
};

/* Names that are easily taken for each other. */
static const char *const opposites[][2] = {
  {"x", "y"},          {"vx", "vy"},          {"dx", "dy"},        {"left", "right"},
  {"top", "bottom"},   {"up", "down"},        {"width", "height"}, {"row", "column"},
  {"held", "pressed"}, {"true", "false"},     {"fmin", "fmax"},    {"sin", "cos"},
  {"floor", "ceil"},   {"break", "continue"},
};

typedef struct {
  const char *source;
  GArray *tokens;
  GArray *mutants;
  GHashTable *sources;
  const bool *is_new; /* by line, from 1; or NULL, if all are to be changed */
  int most;
} Mutator;

/* Past either end there are empty tokens. */
static CToken token_at(const Mutator *mutator, int index)
{
  bool inside = index >= 0 && index < (int)mutator->tokens->len;
  return inside ? g_array_index(mutator->tokens, CToken, index) : (CToken){.text = ""};
}

static bool is(const Mutator *mutator, int index, const char *text)
{
  return g_str_equal(token_at(mutator, index).text, text);
}

static bool is_name(const Mutator *mutator, int index)
{
  char first = token_at(mutator, index).text[0];
  return g_ascii_isalpha(first) || first == '_';
}

static bool is_number(const Mutator *mutator, int index)
{
  const char *text = token_at(mutator, index).text;
  return g_ascii_isdigit(text[text[0] == '.']);
}

static bool is_field(const Mutator *mutator, int index)
{
  return is(mutator, index - 1, ".") || is(mutator, index - 1, "->");
}

static bool ends_a_value(const Mutator *mutator, int index)
{
  return (is_name(mutator, index) && !is(mutator, index, "return")) || is_number(mutator, index) ||
         is(mutator, index, ")") || is(mutator, index, "]");
}

/* Puts the text in the place of those tokens. Returns the mutant, unless it is not new. */
static Mutant *replace(Mutator *mutator, int first, int last, const char *text)
{
  int start = token_at(mutator, first).start;
  int number = token_at(mutator, first).line;
  if ((mutator->is_new && !mutator->is_new[number]) || (int)mutator->mutants->len == mutator->most)
    return NULL;
  char *source = g_strdup_printf("%.*s%s%s", start, mutator->source, text,
                                 mutator->source + token_at(mutator, last).end);
  if (g_hash_table_contains(mutator->sources, source)) {
    g_free(source);
    return NULL;
  }
  g_hash_table_add(mutator->sources, source);

  const char *line = source + start;
  while (line > source && line[-1] != '\n')
    line--;
  bool dropped = g_str_equal(text, ";");
  g_autofree char *shown =
    dropped ? on_one_line(mutator->source + start, token_at(mutator, last).end - start)
            : on_one_line(line, strcspn(line, "\n"));
  Mutant mutant = {.source = source,
                   .line = number,
                   .label = g_strdup_printf("%d: %s%s", number, dropped ? "drop " : "", shown)};
  g_array_append_val(mutator->mutants, mutant);
  return &g_array_index(mutator->mutants, Mutant, mutator->mutants->len - 1);
}

static void swap_operator(Mutator *mutator, int index)
{
  const char *text = token_at(mutator, index).text;
  if (g_str_equal(text, "-") && !ends_a_value(mutator, index - 1)) {
    replace(mutator, index, index, "");
    return;
  }
  for (size_t i = 0; i < G_N_ELEMENTS(operators); i++) {
    for (int j = 1; g_str_equal(text, operators[i][0]) && operators[i][j]; j++) {
      Mutant *mutant = replace(mutator, index, index, operators[i][j]);
      if (mutant)
        mutant->moves_a_limit = strchr("<>", text[0]) && operators[i][j][0] == text[0];
    }
  }
}

/* What is assigned or returned starts with a minus instead. */
static void flip_sign(Mutator *mutator, int index)
{
  bool starts_value = is(mutator, index - 1, "=") || is(mutator, index - 1, "return");
  bool can_be_negative = (is_name(mutator, index) || is(mutator, index, "(")) &&
                         !is(mutator, index, "true") && !is(mutator, index, "false");
  g_autofree char *flipped = g_strconcat("-", token_at(mutator, index).text, NULL);
  if (starts_value && can_be_negative)
    replace(mutator, index, index, flipped);
}

static void alter_number(Mutator *mutator, int index)
{
  const char *text = token_at(mutator, index).text;
  double value = g_ascii_strtod(text, NULL);
  bool whole = !strpbrk(text, ".eE");
  double others[] = {whole || value == 0 ? value + 1 : value * 2,
                     whole || value == 0 ? value - 1 : value / 2, -value};
  for (size_t i = 0; i < G_N_ELEMENTS(others); i++) {
    Words other = number_exact(others[i]);
    /* 4 in place of 2.0 could turn a division into a whole one. */
    const char *point = whole || strpbrk(other.text, ".e") ? "" : ".0";
    g_autofree char *written =
      g_strdup_printf(others[i] < 0 ? "(%s%s)" : "%s%s", other.text, point);
    Mutant *mutant = others[i] != value ? replace(mutator, index, index, written) : NULL;
    if (mutant)
      mutant->alters_a_number = true;
  }
}

/* For its opposite, and a field for each other that the text takes from the same struct. */
static void swap_name(Mutator *mutator, int index)
{
  for (size_t i = 0; i < G_N_ELEMENTS(opposites); i++)
    for (int side = 0; side < 2; side++)
      if (is(mutator, index, opposites[i][side]))
        replace(mutator, index, index, opposites[i][!side]);

  const char *owner = token_at(mutator, index - 2).text;
  for (int other = 0; is_field(mutator, index) && other < (int)mutator->tokens->len; other++)
    if (is_field(mutator, other) && is(mutator, other - 2, owner))
      replace(mutator, index, index, token_at(mutator, other).text);
}

static int closing(const Mutator *mutator, int index)
{
  for (int depth = 0; index < (int)mutator->tokens->len; index++) {
    char mark = token_at(mutator, index).text[0];
    depth += strchr("([{", mark) ? 1 : strchr(")]}", mark) ? -1 : 0;
    if (depth == 0)
      break;
  }
  return index;
}

/* Drops the statement that starts here, and each one inside it. Returns its last token. */
static int drop_statement(Mutator *mutator, int first)
{
  int count = (int)mutator->tokens->len;
  int last = first;
  if (is(mutator, first, "{")) {
    while (last + 1 < count && !is(mutator, last + 1, "}"))
      last = drop_statement(mutator, last + 1);
    return last + 1;
  }
  if (is(mutator, first, "else") || is(mutator, first, "do"))
    return drop_statement(mutator, first + 1);
  if (is(mutator, first, "if") || is(mutator, first, "for") || is(mutator, first, "while") ||
      is(mutator, first, "switch"))
    return drop_statement(mutator, closing(mutator, first + 1) + 1);

  while (last < count && !is(mutator, last, ";"))
    last = closing(mutator, last) + 1;
  if (last < count && last > first)
    replace(mutator, first, last, ";");
  return last;
}

static void mutant_clear(void *data)
{
  Mutant *mutant = data;
  g_free(mutant->source);
  g_free(mutant->label);
}

static GArray *mutants_new(void)
{
  GArray *mutants = g_array_new(FALSE, FALSE, sizeof(Mutant));
  g_array_set_clear_func(mutants, mutant_clear);
  return mutants;
}

static GArray *mutate(const char *source, const bool *is_new, int most)
{
  g_autoptr(GArray) tokens = c_tokens_of(source);
  g_autoptr(GHashTable) sources = g_hash_table_new(g_str_hash, g_str_equal);
  g_hash_table_add(sources, (void *)source);
  Mutator mutator = {.source = source,
                     .tokens = tokens,
                     .mutants = mutants_new(),
                     .sources = sources,
                     .is_new = is_new,
                     .most = most};

  for (int i = 0, body_end = -1; i < (int)tokens->len; i++) {
    if (i > body_end && is(&mutator, i, "{") && is(&mutator, i - 1, ")"))
      body_end = drop_statement(&mutator, i);
    flip_sign(&mutator, i);
    if (is_number(&mutator, i))
      alter_number(&mutator, i);
    else if (is_name(&mutator, i))
      swap_name(&mutator, i);
    else
      swap_operator(&mutator, i);
  }
  return mutator.mutants;
}

GArray *mutants_of(const char *source)
{
  return mutate(source, NULL, G_MAXINT);
}

GArray *mutants_of_new_lines(const char *source, const char *before, int most)
{
  g_auto(GStrv) lines = g_strsplit(source, "\n", -1);
  g_auto(GStrv) old_lines = g_strsplit(before, "\n", -1);
  g_autoptr(GHashTable) spare = g_hash_table_new(g_str_hash, g_str_equal);
  for (char **line = old_lines; *line; line++) {
    int count = GPOINTER_TO_INT(g_hash_table_lookup(spare, g_strstrip(*line)));
    g_hash_table_insert(spare, *line, GINT_TO_POINTER(count + 1));
  }
  g_autofree bool *is_new = g_new0(bool, g_strv_length(lines) + 1);
  for (int i = 0; lines[i]; i++) {
    int count = GPOINTER_TO_INT(g_hash_table_lookup(spare, g_strstrip(lines[i])));
    is_new[i + 1] = count <= 0;
    g_hash_table_insert(spare, lines[i], GINT_TO_POINTER(count - 1));
  }
  return mutate(source, is_new, most);
}

static void swap_lines(GStrv lines, int first, int second)
{
  char *kept = lines[first];
  lines[first] = lines[second];
  lines[second] = kept;
}

GArray *mutants_by_order(const char *source)
{
  GArray *mutants = mutants_new();
  g_auto(GStrv) lines = g_strsplit(source, "\n", -1);
  for (int i = 0, above = -1; lines[i]; i++) {
    g_autofree char *words = on_one_line(lines[i], strlen(lines[i]));
    if (words[0] == '\0' || g_str_has_prefix(words, "//"))
      continue;
    if (above >= 0 && !g_str_equal(lines[above], lines[i])) {
      swap_lines(lines, above, i);
      Mutant mutant = {.source = g_strjoinv("\n", lines),
                       .label = g_strdup_printf("%d: raise %s", i + 1, words),
                       .line = i + 1};
      g_array_append_val(mutants, mutant);
      swap_lines(lines, above, i);
    }
    above = i;
  }
  return mutants;
}

char *mutant_entry(const Mutant *mutant)
{
  return g_strconcat(mutant->moves_a_limit ? "wrong " : "", mutant->label, NULL);
}
