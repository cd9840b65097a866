#include "print/excerpt.h"

#include <string.h>

enum {
  LONGEST_SHOWN_WHOLE = 30,
};

static int count_lines(const char *text)
{
  int count = 0;
  for (; *text; text++)
    count += *text == '\n';
  return count;
}

bool is_long_code(const char *source)
{
  return count_lines(source) > LONGEST_SHOWN_WHOLE;
}

static GHashTable *set_of(GStrv texts)
{
  GHashTable *set = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  for (char **text = texts; *text; text++)
    g_hash_table_add(set, g_strchomp(*text));
  g_free(texts);
  return set;
}

/* An empty line parts them, unless what follows is indented, and so still inside a function. */
static GStrv parts_of(const char *source)
{
  return g_regex_split_simple("\\n(?:[ \\t]*+\\n)++(?=[^\\s}])", source, 0, 0);
}

static GStrv words_of(const char *code)
{
  return g_regex_split_simple("(?://.*+|\\W)++", code, 0, 0);
}

/* Those lines of the part that each declare one of these names. */
static void append_variables(GString *excerpt, const char *part, GHashTable *names)
{
  g_autoptr(GRegex) declaration =
    g_regex_new("^(?:const )?\\w++ (\\w++)[^(\\n;]*+;.*+", G_REGEX_MULTILINE, 0, NULL);
  g_autoptr(GMatchInfo) match = NULL;
  for (g_regex_match(declaration, part, 0, &match); g_match_info_matches(match);
       g_match_info_next(match, NULL)) {
    g_autofree char *line = g_match_info_fetch(match, 0);
    g_autofree char *name = g_match_info_fetch(match, 1);
    if (g_hash_table_contains(names, name))
      g_string_append_printf(excerpt, "%s\n", line);
  }
}

/* `names` may be NULL. Where `other` only adds parts, nothing differs, and so all is kept. */
static char *cut(const char *source, const char *other, GHashTable *names)
{
  if (!is_long_code(source))
    return g_strdup(source);
  g_autoptr(GHashTable) shared = set_of(parts_of(other));
  g_auto(GStrv) parts = parts_of(source);
  g_autoptr(GString) excerpt = g_string_new(NULL);
  bool differs = false;
  for (char **part = parts; *part; part++) {
    if (!g_hash_table_contains(shared, g_strchomp(*part))) {
      g_string_append_printf(excerpt, "\n%s\n\n", *part);
      differs = true;
      continue;
    }
    if (names)
      append_variables(excerpt, *part, names);
    if (!g_str_has_suffix(excerpt->str, LEFT_OUT "\n"))
      g_string_append(excerpt, LEFT_OUT "\n");
  }
  g_string_replace(excerpt, "\n\n\n", "\n\n", 0);
  return g_strdup(differs ? excerpt->str : source);
}

char *excerpt_differing(const char *source, const char *other)
{
  return cut(source, other, NULL);
}

char *excerpt_with_variables(const char *source, const char *other)
{
  g_autofree char *bare = excerpt_differing(source, other);
  g_autoptr(GHashTable) names = set_of(words_of(bare));
  return cut(source, other, names);
}

int count_new_lines(const char *source, const char *before)
{
  g_autoptr(GHashTable) old = set_of(g_strsplit(before, "\n", -1));
  g_auto(GStrv) lines = g_strsplit(source, "\n", -1);
  int count = 0;
  for (char **line = lines; *line; line++)
    count += g_strchomp(*line)[0] && !g_hash_table_contains(old, *line);
  return count;
}
