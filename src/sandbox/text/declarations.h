/* The names that a text declares. It follows the C that rules are written in, and passes over
 * what it does not understand, such as pointers to functions. */
#pragma once

#include "sandbox/text/tokens.h"

typedef enum {
  DECLARES_VARIABLE,
  DECLARES_PARAMETER,
  DECLARES_FIELD,
  DECLARES_FUNCTION,
  DECLARES_TYPE,
  DECLARES_CONSTANT,
} DeclarationKind;

typedef struct {
  DeclarationKind kind;
  const char *name;
  int token; /* of the name */
  int end;   /* the token after the name and any brackets of its own */
  int scope; /* the bracket that it is inside, or -1; for a field, the brace of its struct */
  int last;  /* the last token that can use it */
  int body;  /* the brace of the struct that is its type, or -1 */
  bool is_pointer, is_array, is_const, is_static, is_extern;
} Declaration;

#define C_TYPE_WORDS "void char short int long float double signed unsigned bool _Bool"

/* An array of Declaration. */
GArray *declarations_find(const Tokens *tokens);

/* Whether code at this token can use the name by itself. */
bool declaration_reaches(const Declaration *declaration, int token);
