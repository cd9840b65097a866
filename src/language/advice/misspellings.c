/* Which name another is a slip for. A wrong guess sends a beginner the wrong way, and most unknown
 * names are only waiting to be declared, so being a letter or two apart is not enough. */
#include "i18n/spelling.h"
#include "language/advice/advice.h"

enum {
  /* Enough for any real program, and it keeps a search short in one that is not. */
  MAX_NAMES_COMPARED = 4000,
};

bool word_is_in_capitals(const char *word)
{
  return !strpbrk(word, "abcdefghijklmnopqrstuvwxyz");
}

/* `win` is no slip for `sin`, since the first letter is the one that people get right. */
static bool start_alike(const char *a, const char *b)
{
  return g_ascii_tolower(a[0]) == g_ascii_tolower(b[0]) || a[0] == b[1] || a[1] == b[0];
}

/* Names that come in sets, such as ball_x, ball_y and ball_vx, or level and level2. */
static bool are_siblings(const char *a, const char *b)
{
  if (g_str_has_prefix(a, b) && g_regex_match_simple("^(_[xy]|_?[0-9]+)$", a + strlen(b), 0, 0))
    return true;
  static const char marks[] = "[0-9]+|[vd]?[xy]$|^[vd]?[xy]_|min|max";
  g_autoptr(GRegex) regex = g_regex_new(marks, G_REGEX_CASELESS, G_REGEX_MATCH_DEFAULT, NULL);
  g_autofree char *rest_of_a = g_regex_replace_literal(regex, a, -1, 0, "#", 0, NULL);
  g_autofree char *rest_of_b = g_regex_replace_literal(regex, b, -1, 0, "#", 0, NULL);
  return g_str_equal(rest_of_a, rest_of_b);
}

const char *name_meant_among(const GPtrArray *names, const char *name)
{
  g_autoptr(GPtrArray) likely = g_ptr_array_new();
  for (guint i = 0; i < names->len; i++) {
    char *each = names->pdata[i];
    if (g_ascii_strcasecmp(each, name) == 0)
      return each;
    if (start_alike(each, name) && word_is_in_capitals(each) == word_is_in_capitals(name))
      g_ptr_array_add(likely, each);
  }

  /* One slip turns a short name into almost any other, so that is no evidence. */
  const char *nearest = names_nearest(NAMES(likely->pdata, likely->len), name);
  if (!nearest || strlen(name) <= 2 || are_siblings(name, nearest))
    return NULL;
  return strlen(name) > 4 || slips_between(name, nearest) == 1 ? nearest : NULL;
}

static void add_words(const Compiler *c, GPtrArray *names, const char *list)
{
  g_auto(GStrv) words = g_strsplit(list, " ", -1);
  for (char **each = words; *each; each++)
    g_ptr_array_add(names, ((Word *)g_hash_table_lookup(c->words, *each))->text);
}

/* Those of C's own words that could be followed by what follows this name. */
static void add_keywords(const Compiler *c, GPtrArray *names, const Token *name)
{
  const Token *next = name->next;
  bool starts_statement = token_is_one_of(c->previous, "; { } ) else");
  bool has_value_after = next->kind != TOKEN_SIGN || token_is_one_of(next, "( - !");
  bool is_cast = token_is(c->previous, "(") && token_is(next, ")") &&
                 (token_is_name(next->next) || token_is(next->next, "("));

  if (next->word || is_cast || token_is(next, "{") || (starts_statement && token_is(next, "*")))
    add_words(c, names, "double int void char float const struct static typedef enum unsigned");
  if (!starts_statement)
    return;
  if (token_is(next, "(") && !token_is(next->partner->next, ";"))
    add_words(c, names, "if for while switch");
  if (next->word || token_is(next, "{"))
    add_words(c, names, "else");
  if (token_is(next, ";") || has_value_after)
    add_words(c, names, "return break continue");
}

/* Whether what follows the name could follow this symbol. */
static bool fits_place(const Symbol *symbol, const Token *name)
{
  if (token_is_name(name->next) && !name->next->starts_line)
    return symbol->kind == SYMBOL_TYPE;
  if (token_is(name->next, "("))
    return symbol->kind == SYMBOL_FUNCTION;
  return symbol->kind == SYMBOL_VARIABLE ||
         (symbol->kind == SYMBOL_CONSTANT && !is_being_changed(name));
}

const char *name_meant(const Compiler *c, const Token *name)
{
  g_autoptr(GPtrArray) names = g_ptr_array_new();
  for (const Binding *each = c->bindings; each && names->len < MAX_NAMES_COMPARED;
       each = each->previous)
    if (!each->is_tag && fits_place(each->symbol, name))
      g_ptr_array_add(names, each->word->text);
  add_keywords(c, names, name);

  GHashTableIter words;
  g_hash_table_iter_init(&words, c->words);
  for (const Word *word; g_hash_table_iter_next(&words, NULL, (void **)&word);)
    if (word->macro && names->len < MAX_NAMES_COMPARED)
      g_ptr_array_add(names, (char *)word->text);
  return name_meant_among(names, name->text);
}
