/* C cut into words and signs, each of which knows its line and the brackets around it.
 * It takes any text at all, since its main use is to explain texts that are wrong. */
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef enum {
  TOKEN_NONE, /* before the first and after the last */
  TOKEN_WORD,
  TOKEN_NUMBER,
  TOKEN_QUOTE,
  TOKEN_SIGN,
  TOKEN_DIRECTIVE, /* a whole line that starts with # */
  TOKEN_OPEN_COMMENT,
} TokenKind;

typedef struct {
  TokenKind kind;
  const char *text;
  int start, end; /* in bytes */
  int line;
  int indent;  /* of its line */
  int parent;  /* the bracket that it is inside, or -1 */
  int partner; /* for a bracket, the other of the pair, or -1 */
} Token;

typedef struct {
  GArray *list;       /* of Token */
  GArray *directives; /* of Token: of the latest text */
  GStringChunk *texts;
} Tokens;

Tokens *tokens_new(void);
void tokens_free(Tokens *tokens);

/* Adds the tokens of a text in UTF-8, whose lines count from 1. */
void tokens_read(Tokens *tokens, const char *text);

int tokens_count(const Tokens *tokens);

/* Any index will do. */
const Token *token_at(const Tokens *tokens, int index);

/* Whether its text is one of these, which are parted by spaces: token_is(tokens, i, "if while"). */
bool token_is(const Tokens *tokens, int index, const char *texts);

/* The token after this one, or after the whole group if this one opens a bracket. */
int token_skip(const Tokens *tokens, int index);

/* Like token_is(), for any text. */
bool is_one_of(const char *text, const char *texts);
