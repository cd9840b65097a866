#include "sandbox/text/tokens.h"

#include <string.h>

Tokens *tokens_new(void)
{
  Tokens *tokens = g_new(Tokens, 1);
  *tokens = (Tokens){.list = g_array_new(FALSE, FALSE, sizeof(Token)),
                     .directives = g_array_new(FALSE, FALSE, sizeof(Token)),
                     .texts = g_string_chunk_new(4096)};
  return tokens;
}

void tokens_free(Tokens *tokens)
{
  g_array_unref(tokens->list);
  g_array_unref(tokens->directives);
  g_string_chunk_free(tokens->texts);
  g_free(tokens);
}

int tokens_count(const Tokens *tokens)
{
  return (int)tokens->list->len;
}

const Token *token_at(const Tokens *tokens, int index)
{
  static const Token none = {.text = "", .parent = -1, .partner = -1};
  return index >= 0 && index < tokens_count(tokens) ? &g_array_index(tokens->list, Token, index)
                                                    : &none;
}

bool is_one_of(const char *text, const char *texts)
{
  size_t length = strlen(text);
  for (const char *at = texts; length > 0 && (at = strstr(at, text)); at++)
    if ((at == texts || at[-1] == ' ') && (at[length] == ' ' || at[length] == '\0'))
      return true;
  return false;
}

bool token_is(const Tokens *tokens, int index, const char *texts)
{
  return is_one_of(token_at(tokens, index)->text, texts);
}

int token_skip(const Tokens *tokens, int index)
{
  return MAX(token_at(tokens, index)->partner, index) + 1;
}

static bool is_letter(const char *at)
{
  return *at == '_' || g_unichar_isalnum(g_utf8_get_char(at));
}

/* A backslash at the end of a line carries it on. */
static const char *end_of_line(const char *at)
{
  for (; *at && *at != '\n'; at++)
    if (*at == '\\' && at[1 + (at[1] == '\r')] == '\n')
      at += 1 + (at[1] == '\r');
  return at;
}

static const char *end_of_directive(const char *at)
{
  const char *end = end_of_line(at);
  const char *comment = g_strstr_len(at, end - at, "/*");
  return comment ? comment : end;
}

static const char *end_of_quote(const char *at)
{
  char quote = *at++;
  while (*at && *at != quote && *at != '\n')
    at += *at == '\\' && at[1] ? 2 : 1;
  return at + (*at == quote);
}

static const char *end_of_number(const char *at)
{
  while (g_ascii_isalnum(*at) || *at == '.' || ((*at == '-' || *at == '+') && strchr("eE", at[-1])))
    at++;
  return at;
}

static const char *end_of_sign(const char *at)
{
  char pair[] = {at[0], at[1], '\0'};
  bool is_pair = is_one_of(pair, "-> ++ -- == != <= >= && || += -= *= /= %= &= |= ^= << >>");
  return is_pair && at[1] ? at + 2 : g_utf8_next_char(at);
}

static TokenKind measure(const char *at, bool starts_line, const char **end)
{
  if (g_str_has_prefix(at, "/*")) {
    *end = at + strlen(at);
    return TOKEN_OPEN_COMMENT;
  }
  if (*at == '#' && starts_line) {
    *end = end_of_directive(at);
    return TOKEN_DIRECTIVE;
  }
  if (*at == '"' || *at == '\'') {
    *end = end_of_quote(at);
    return TOKEN_QUOTE;
  }
  if (g_ascii_isdigit(at[*at == '.'])) {
    *end = end_of_number(at);
    return TOKEN_NUMBER;
  }
  if (!is_letter(at)) {
    *end = end_of_sign(at);
    return TOKEN_SIGN;
  }
  for (*end = at; is_letter(*end);)
    *end = g_utf8_next_char(*end);
  return TOKEN_WORD;
}

static const char *skip_blanks_and_comments(const char *at)
{
  for (const char *close;;) {
    if (g_ascii_isspace(*at))
      at++;
    else if (at[0] == '/' && at[1] == '/')
      at = end_of_line(at);
    else if (at[0] == '/' && at[1] == '*' && (close = strstr(at + 2, "*/")))
      at = close + 2;
    else
      return at;
  }
}

/* Adds it inside the bracket that is open, and gives the one that is open after it. */
static int add_token(Tokens *tokens, Token token, int open)
{
  int index = tokens_count(tokens);
  char pair[] = {token_at(tokens, open)->text[0], token.text[0], '\0'};
  if (is_one_of(pair, "() [] {}")) {
    g_array_index(tokens->list, Token, open).partner = index;
    token.partner = open;
    open = token_at(tokens, open)->parent;
  }
  token.parent = open;
  g_array_append_val(tokens->list, token);
  return is_one_of(token.text, "( [ {") ? index : open;
}

void tokens_read(Tokens *tokens, const char *text)
{
  g_array_set_size(tokens->directives, 0);
  const char *counted = text;
  const char *line_start = text;
  Token token = {.partner = -1};
  int line = 1;
  int open = -1;

  for (const char *at = text, *end; *(at = skip_blanks_and_comments(at)); at = end) {
    for (; counted < at; counted++) {
      line += *counted == '\n';
      line_start = *counted == '\n' ? counted + 1 : line_start;
    }
    bool starts_line = line != token.line;
    token.kind = measure(at, starts_line, &end);
    token.text = g_string_chunk_insert_len(tokens->texts, at, end - at);
    token.start = (int)(at - text);
    token.end = (int)(end - text);
    token.line = line;
    token.indent = starts_line ? (int)(at - line_start) : token.indent;
    if (token.kind == TOKEN_DIRECTIVE)
      g_array_append_val(tokens->directives, token);
    else
      open = add_token(tokens, token, open);
  }
}
