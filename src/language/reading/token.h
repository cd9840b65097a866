/* The words, numbers and signs that a program is made of. */
#pragma once

#include "language/remark.h"

#include <string.h>

typedef enum {
  TOKEN_END,
  TOKEN_WORD,
  TOKEN_NUMBER,
  TOKEN_STRING,
  TOKEN_CHARACTER,
  TOKEN_SIGN,
  TOKEN_STRAY,        /* nothing that C can read */
  TOKEN_END_OF_MACRO, /* a mark that the preprocessor leaves for itself */
} TokenKind;

typedef enum {
  ROLE_NAME,
  ROLE_KEYWORD,
  ROLE_DECLARES, /* a keyword that can start a declaration */
  ROLE_REFUSED,  /* a keyword that Rebote does not take */
} Role;

/* There is one for each spelling, so finding what a name means takes no search. */
typedef struct {
  Role role;
  struct Macro *macro;
  struct Binding *binding, *tag;
  struct Symbol *global;
  const struct Symbol *gone; /* the last variable of this name whose braces have closed */
  struct NamedLabel *label;
  char text[];
} Word;

typedef struct Token Token;

struct Token {
  guint8 kind; /* a TokenKind */
  bool starts_line, follows_space;
  bool from_macro;     /* then its span is that of the macro's use */
  bool never_expands;  /* it named a macro from inside that macro */
  guint16 indentation; /* of its line */
  Span span;
  const char *text;
  Word *word;
  Token *partner; /* the bracket that closes this one */
  Token *next;    /* the END's is itself */
};

static inline bool token_is(const Token *token, const char *text)
{
  return token->text[0] == text[0] && strcmp(token->text, text) == 0;
}

/* `list` has a space between each two. */
bool word_is_one_of(const char *word, const char *list);
bool token_is_one_of(const Token *token, const char *list);

static inline bool token_is_name(const Token *token)
{
  return token->word && token->word->role == ROLE_NAME;
}

static inline bool tokens_touch(const Token *first, const Token *second)
{
  return first->span.end == second->span.start && !first->from_macro && !second->from_macro;
}
