/* The parser has a function for each production of C's grammar, under a comment that states it.
 * It checks types as it goes, so the tree that it returns is ready to be turned into bytecode. */
#pragma once

#include "language/advice/advice.h"

/* The whole program. */
void parse_program(Compiler *c, Token *tokens);

/* What follows an #if, with no macros left in it. */
bool parse_directive_condition(Compiler *c, Token *directive, Token *tokens);

/* Taking tokens */

static inline bool next_is(const Compiler *c, const char *text)
{
  return token_is(c->token, text);
}

static inline Token *take_next(Compiler *c)
{
  c->before_previous = c->previous;
  c->previous = c->token;
  c->token = c->token->next;
  return c->previous;
}

static inline bool take_if(Compiler *c, const char *text)
{
  return next_is(c, text) && take_next(c);
}

/* From this token to the last one taken. */
static inline Span span_from(const Compiler *c, const Token *first)
{
  return span_over(first->span, c->previous->span);
}

static inline Token *demand(Compiler *c, const char *text)
{
  if (!next_is(c, text))
    refuse_unexpected(c, text);
  return take_next(c);
}

static inline Token *demand_name(Compiler *c)
{
  if (!token_is_name(c->token))
    refuse_missing_name(c);
  return take_next(c);
}

/* specifiers.c */

typedef struct {
  const Type *type;
  bool is_typedef, is_static, is_extern;
} Specifiers;

Specifiers parse_specifiers(Compiler *c);

/* declarators.c */

typedef enum {
  NAME_REQUIRED,
  NAME_OF_PARAMETER, /* which may be left out */
  NAME_ABSENT,
} Naming;

const Type *parse_declarator(Compiler *c, const Type *type, Naming naming, Token **name);
const Type *parse_type_name(Compiler *c);
const Type *pointer_to(Compiler *c, const Type *type);
const Type *array_of(Compiler *c, const Type *item, gint64 length, Span span);
void demand_size(Compiler *c, const Type *type, Span span);

/* declarations.c */

/* A list of statements, one for each local variable. It may be empty. */
Statement *parse_declaration(Compiler *c);

/* initialisers.c */

/* Fills in the symbol's initials, and the length of an array that left it out. */
void parse_initialiser(Compiler *c, Symbol *symbol);

/* statements.c */

Statement *statement_new(Compiler *c, StatementKind kind, const Token *first);
Statement *parse_function_body(Compiler *c);

/* expressions.c */

Expression *parse_expression(Compiler *c);
Expression *parse_assignment(Compiler *c);
Expression *parse_conditional(Compiler *c);
/* An integer that is known before the program runs. */
gint64 parse_fixed_integer(Compiler *c);
