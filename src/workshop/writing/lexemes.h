/* Cuts C into words, numbers and signs for the editor. Unlike the compiler's lexer it keeps the
 * comments, expands nothing, and takes any text, however half typed. */
#pragma once

#include "language/remark.h"

typedef enum {
  LEXEME_END,
  LEXEME_WORD,
  LEXEME_NUMBER,
  LEXEME_STRING,
  LEXEME_CHARACTER,
  LEXEME_SIGN,
  LEXEME_COMMENT,
  LEXEME_DIRECTIVE, /* a whole line that starts with # */
} LexemeKind;

typedef struct {
  LexemeKind kind;
  Span span;
  const char *start; /* in the text, so it does not end with a zero */
} Lexeme;

/* The next one from this byte on. */
Lexeme lexeme_from(const char *text, int byte);

bool lexeme_is(const Lexeme *lexeme, const char *spelling);
/* `list` has a space between each two. */
bool lexeme_is_one_of(const Lexeme *lexeme, const char *list);

static inline bool lexeme_is_sign(const Lexeme *lexeme, char sign)
{
  return lexeme->start[0] == sign && lexeme->span.end == lexeme->span.start + 1;
}

static inline bool lexeme_opens(const Lexeme *lexeme)
{
  return lexeme->start[0] == '(' || lexeme->start[0] == '[' || lexeme->start[0] == '{';
}

static inline bool lexeme_closes(const Lexeme *lexeme)
{
  return lexeme->start[0] == ')' || lexeme->start[0] == ']' || lexeme->start[0] == '}';
}

char *span_text(const char *text, Span span);

/* Of the line that has this byte. Its end is before any \r\n. */
int line_start_at(const char *text, int byte);
int line_end_at(const char *text, int byte);
int next_line_at(const char *text, int byte);
Span indentation_of_line(const char *text, int byte);

/* "\n" or "\r\n", as the text's first line has. */
const char *line_ending_of(const char *text);
