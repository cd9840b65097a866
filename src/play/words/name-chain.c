#include "play/words/name-chain.h"

#include <string.h>

enum {
  DEEPEST_SHORT_NAME = 4,
};

bool is_word_letter(char letter)
{
  return g_ascii_isalnum(letter) || letter == '_';
}

char *chain_ending_at(const char *source, size_t end)
{
  GString *chain = g_string_new(NULL);
  int brackets = 0;
  for (size_t i = end; i-- > 0;) {
    bool arrow = i > 0 && source[i - 1] == '-' && source[i] == '>';
    if (source[i] == ']' || brackets > 0)
      brackets += (source[i] == ']') - (source[i] == '[');
    else if (arrow || source[i] == '.' || is_word_letter(source[i]))
      g_string_prepend_c(chain, (char)(arrow ? '.' : source[i]));
    else
      break;
    i -= arrow;
  }
  return g_string_free(chain, FALSE);
}

/* What a declaration such as "double r = ball->radius;" makes the name stand for; or NULL. */
static char *declared_as(const char *source, const char *name)
{
  g_autofree char *pattern =
    g_strdup_printf("\\w[ *]+%s *= *&?(\\w+(?:(?:->|\\.)\\w+|\\[[^]]*\\])+) *;", name);
  g_autoptr(GRegex) declaration = g_regex_new(pattern, 0, 0, NULL);
  g_autoptr(GMatchInfo) match = NULL;
  if (!declaration || !g_regex_match(declaration, source, 0, &match))
    return NULL;
  g_autofree char *value = g_match_info_fetch(match, 1);
  return chain_ending_at(value, strlen(value));
}

char *chain_path(const char *source, const char *chain)
{
  g_autofree char *path = g_strdup(chain);
  for (int depth = 0; depth < DEEPEST_SHORT_NAME && !g_str_has_prefix(path, "game."); depth++) {
    g_autofree char *first = g_strndup(path, strcspn(path, "."));
    g_autofree char *meaning = first[0] ? declared_as(source, first) : NULL;
    if (!meaning)
      break;
    char *longer = g_strconcat(meaning, path + strlen(first), NULL);
    g_free(path);
    path = longer;
  }
  if (g_str_has_prefix(path, "game."))
    return g_strdup(path + strlen("game."));
  /* A helper function's `ball` is nearly always the game's. */
  return strchr(path, '.') ? g_steal_pointer(&path) : NULL;
}

/* `list` is the rest of a declaration, "int hits = 0, seen[3];", and `bound` is where it ends. */
static void add_declared(GStrvBuilder *names, const char *list, const char *bound)
{
  int depth = 0;
  bool named = false;
  for (const char *next = list; next <= bound; next++) {
    if (depth == 0 && !named && strchr("=,;[", *next)) {
      g_autofree char *before = g_strchomp(g_strndup(list, (gsize)(next - list)));
      g_autofree char *name = chain_ending_at(before, strlen(before));
      g_strv_builder_add(names, name);
      named = true;
    }
    depth += (strchr("([{", *next) != NULL) - (strchr(")]}", *next) != NULL);
    if (depth == 0 && *next == ',') {
      named = false;
      list = next + 1;
    }
  }
}

GStrv static_variables(const char *source)
{
  g_autoptr(GStrvBuilder) names = g_strv_builder_new();
  g_autoptr(GRegex) declaration =
    g_regex_new("\\bstatic\\s+(?!const\\b)([\\w\\s*]++(?=[=,;[])[^;]*+);", 0, 0, NULL);
  g_autoptr(GMatchInfo) match = NULL;
  for (g_regex_match(declaration, source, 0, &match); g_match_info_matches(match);
       g_match_info_next(match, NULL)) {
    int start = 0;
    int end = 0;
    g_match_info_fetch_pos(match, 1, &start, &end);
    add_declared(names, source + start, source + end);
  }
  return g_strv_builder_end(names);
}
