#include "lesson/c-tokens.h"

#include "engine/text.h"

/* What is passed over, in its first group; then a number, a name, or an operator. */
static const char TOKEN[] =
  "(/\\*(?s:.*?)\\*/|//.*|#.*|\"(?:\\\\.|[^\"\\\\])*\"|'(?:\\\\.|[^'\\\\])*')"
  "|\\.?\\d[\\d.]*(?:[eE][-+]?\\d+)?\\w*|\\w+|->|\\+\\+|--|&&|\\|\\||<<|>>|[-+*/%<>=!]=|\\S";

static void token_clear(void *token)
{
  g_free((char *)((CToken *)token)->text);
}

GArray *c_tokens_of(const char *source)
{
  GArray *tokens = g_array_new(FALSE, FALSE, sizeof(CToken));
  g_array_set_clear_func(tokens, token_clear);
  g_autoptr(GRegex) pattern = g_regex_new(TOKEN, 0, 0, NULL);
  g_autoptr(GMatchInfo) match = NULL;
  CToken last = {.line = 1};
  for (g_regex_match(pattern, source, 0, &match); g_match_info_matches(match);
       g_match_info_next(match, NULL)) {
    if (g_match_info_get_match_count(match) > 1)
      continue;
    CToken token = {.text = g_match_info_fetch(match, 0)};
    g_match_info_fetch_pos(match, 0, &token.start, &token.end);
    token.line = last.line + line_at(source + last.start, source + token.start) - 1;
    last = token;
    g_array_append_val(tokens, token);
  }
  return tokens;
}

bool code_has_word(const char *source, const char *word)
{
  g_autoptr(GArray) tokens = c_tokens_of(source);
  for (guint i = 0; i < tokens->len; i++)
    if (g_str_equal(g_array_index(tokens, CToken, i).text, word))
      return true;
  return false;
}

char *on_one_line(const char *text, size_t length)
{
  g_autofree char *part = g_strndup(text, length);
  g_auto(GStrv) words = g_regex_split_simple("\\s+", g_strstrip(part), 0, 0);
  return g_strjoinv(" ", words);
}
