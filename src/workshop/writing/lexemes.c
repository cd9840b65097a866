#include "workshop/writing/lexemes.h"

#include <string.h>

static bool is_in_word(char letter)
{
  return g_ascii_isalnum(letter) || letter == '_' || (guchar)letter >= 0x80;
}

/* A backslash takes the next letter with it, even if that ends the line. */
static const char *past_letter(const char *at)
{
  if (at[0] != '\\' || !at[1])
    return at + 1;
  return at + (at[1] == '\r' && at[2] == '\n' ? 3 : 2);
}

static bool ends_line(const char *at)
{
  return !at[0] || at[0] == '\n' || (at[0] == '\r' && at[1] == '\n');
}

static const char *past_quotes(const char *at)
{
  char quote = *at++;
  while (!ends_line(at) && *at != quote)
    at = past_letter(at);
  return at + (*at == quote);
}

static const char *past_comment(const char *at)
{
  if (at[1] == '*') {
    const char *end = strstr(at + 2, "*/");
    return end ? end + 2 : at + strlen(at);
  }
  while (!ends_line(at))
    at = at[0] == '\\' && ends_line(at + 1) ? past_letter(at) : at + 1;
  return at;
}

static bool starts_comment(const char *at)
{
  return at[0] == '/' && (at[1] == '/' || at[1] == '*');
}

static const char *past_directive(const char *at)
{
  while (!ends_line(at))
    at = starts_comment(at) ? past_comment(at) : *at == '"' ? past_quotes(at) : past_letter(at);
  return at;
}

static const char *past_number(const char *at)
{
  for (at++;
       is_in_word(*at) || *at == '.' || ((*at == '+' || *at == '-') && strchr("eEpP", at[-1]));)
    at++;
  return at;
}

static const char *past_sign(const char *at)
{
  bool doubled = at[1] == at[0] && strchr("+-&|<>", at[0]);
  bool with_equals = at[1] == '=' && strchr("+-*/%&|^<>=!", at[0]);
  return at + 1 + (doubled || with_equals || (at[0] == '-' && at[1] == '>'));
}

static LexemeKind kind_at(const char *at)
{
  if (g_ascii_isdigit(at[0]) || (at[0] == '.' && g_ascii_isdigit(at[1])))
    return LEXEME_NUMBER;
  if (is_in_word(*at))
    return LEXEME_WORD;
  switch (*at) {
  case '\0':
    return LEXEME_END;
  case '"':
    return LEXEME_STRING;
  case '\'':
    return LEXEME_CHARACTER;
  case '#':
    return LEXEME_DIRECTIVE;
  default:
    return starts_comment(at) ? LEXEME_COMMENT : LEXEME_SIGN;
  }
}

static const char *past(LexemeKind kind, const char *at)
{
  switch (kind) {
  case LEXEME_NUMBER:
    return past_number(at);
  case LEXEME_STRING:
  case LEXEME_CHARACTER:
    return past_quotes(at);
  case LEXEME_SIGN:
    return past_sign(at);
  case LEXEME_COMMENT:
    return past_comment(at);
  case LEXEME_DIRECTIVE:
    return past_directive(at);
  default:
    while (is_in_word(*at))
      at++;
    return at;
  }
}

Lexeme lexeme_from(const char *text, int byte)
{
  const char *start = text + byte;
  if (byte == 0 && strncmp(text, "\xEF\xBB\xBF", 3) == 0)
    start += 3;
  while (g_ascii_isspace(*start))
    start++;
  LexemeKind kind = kind_at(start);
  return (Lexeme){kind, {(int)(start - text), (int)(past(kind, start) - text)}, start};
}

static bool is_spelt(const Lexeme *lexeme, const char *spelling, size_t length)
{
  return lexeme->start[0] == spelling[0] && lexeme->span.end - lexeme->span.start == (int)length &&
         memcmp(lexeme->start, spelling, length) == 0;
}

bool lexeme_is(const Lexeme *lexeme, const char *spelling)
{
  return lexeme->start[0] == spelling[0] && is_spelt(lexeme, spelling, strlen(spelling));
}

bool lexeme_is_one_of(const Lexeme *lexeme, const char *list)
{
  if (lexeme->kind == LEXEME_END)
    return false;
  for (const char *at = list; (at = strchr(at, lexeme->start[0])); at++)
    if ((at == list || at[-1] == ' ') && is_spelt(lexeme, at, strcspn(at, " ")))
      return true;
  return false;
}

char *span_text(const char *text, Span span)
{
  return g_strndup(text + span.start, (size_t)(span.end - span.start));
}

int line_start_at(const char *text, int byte)
{
  while (byte > 0 && text[byte - 1] != '\n')
    byte--;
  return byte;
}

int line_end_at(const char *text, int byte)
{
  while (!ends_line(text + byte))
    byte++;
  return byte;
}

int next_line_at(const char *text, int byte)
{
  byte += (int)strcspn(text + byte, "\n");
  return byte + (text[byte] == '\n');
}

Span indentation_of_line(const char *text, int byte)
{
  int start = line_start_at(text, byte);
  return (Span){start, start + (int)strspn(text + start, " \t")};
}

const char *line_ending_of(const char *text)
{
  return text[line_end_at(text, 0)] == '\r' ? "\r\n" : "\n";
}
