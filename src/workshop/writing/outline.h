/* What a text of C declares, and where. It is read forgivingly, since the editor needs it most
 * when the text is half typed and would not compile. */
#pragma once

#include "workshop/writing/lexemes.h"

typedef enum {
  DECLARED_VARIABLE,
  DECLARED_FUNCTION,
  DECLARED_TYPE,
  DECLARED_CONSTANT, /* by an enum or a #define */
  DECLARED_FIELD,
} DeclaredKind;

typedef struct {
  DeclaredKind kind;
  const char *name;
  const char *type;  /* its main word: "double", "Picture", or a struct's tag */
  const char *owner; /* the type that a field is in */
  bool is_const, is_array, is_pointer, is_local;
  const Lexeme *first; /* of the declaration that it is part of */
  const Lexeme *place; /* of its name */
  const Lexeme *value; /* where its first value or its body starts, or NULL */
  const Lexeme *last;
  int scope_end; /* a byte */
} Declared;

typedef struct {
  char *text;
  /* No comments or directives. There is a LEXEME_END before the first and after the last. */
  const Lexeme *code;
  int code_count;
  GArray *asides;           /* of Lexeme: the comments and directives */
  const Declared *declared; /* in the order of the text, up to one with no name */
  GArray *code_storage, *declared_storage;
  GStringChunk *names;
} Outline;

Outline *outline_new(const char *text);
void outline_free(Outline *outline);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Outline, outline_free)

/* The first lexeme of code that ends after this byte, or the END. */
const Lexeme *outline_code_from(const Outline *outline, int byte);

/* The word or number that a cursor at this byte is in or beside, or NULL. */
const Lexeme *outline_word_at(const Outline *outline, int byte);

/* Whether a cursor here is in a comment, a directive or quotes. */
bool outline_is_in_prose(const Outline *outline, int byte);

/* What the name means at this byte, or NULL. G_MAXINT is after the end of the text. */
const Declared *outline_find(const Outline *outline, const char *name, int byte);
const Declared *outline_find_field(const Outline *outline, const Declared *whole, const char *name);

/* The name that its fields have as their owner. */
const char *outline_type_of(const Outline *outline, const Declared *declared);

/* The bracket that closes this one, or the END. */
const Lexeme *closing_bracket(const Lexeme *opening);

/* Whether the code from here is that of `pattern`, however it is spaced. */
bool code_matches(const Lexeme *code, const char *pattern);
const Lexeme *outline_search(const Outline *outline, const char *pattern);
