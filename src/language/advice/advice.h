/* Works out what a beginner meant, and says it. The parser calls a refuse_…() when it cannot go on,
 * and a check_…() wherever valid C may not mean what it seems to. */
#pragma once

#include "language/compiler.h"
#include "language/vocabulary.h"

/* What advice shows between the brackets of a call to a function of this type. */
static inline const char *arguments_in_short(const Type *function)
{
  return function->length > 0 ? "…" : "";
}

static inline bool is_being_changed(const Token *name)
{
  return token_is_one_of(name->next, "= += -= *= /= ++ --");
}

/* brackets.c */

/* Gives each opening bracket its partner. */
void pair_brackets(Compiler *c, Token *tokens);

/* syntax.c: the next token is not one that can go here. */

/* A gap is three or more underscores, which a hint leaves for the learner to fill. */
void check_gaps(Compiler *c, const Token *tokens);
G_NORETURN void refuse_stray(Compiler *c, const Token *token);
G_NORETURN void refuse_directive(Compiler *c, const Token *name);
G_NORETURN void refuse_unexpected(Compiler *c, const char *wanted);
G_NORETURN void refuse_unexpected_value(Compiler *c, const Token *token);
G_NORETURN void refuse_missing_name(Compiler *c);
G_NORETURN void refuse_missing_type(Compiler *c, const Token *first);
G_NORETURN void refuse_two_types(Compiler *c, Span span);
G_NORETURN void refuse_comma_in_index(Compiler *c);
/* For this sign and the next. */
G_NORETURN void refuse_sign_pair(Compiler *c, const Token *first, const char *meant);
G_NORETURN void refuse_bare_values(Compiler *c, Span span, const char *type);
G_NORETURN void refuse_power(Compiler *c, Span span);
G_NORETURN void refuse_missing_semicolon(Compiler *c, const Token *after);
/* `whole` is the token before a comma. */
void check_decimal_comma(Compiler *c, const Token *whole);
void check_for_parts(Compiler *c, const Token *keyword);
void check_prototype(Compiler *c, const Token *name);
void check_declaration_end(Compiler *c);

/* other-languages.c: each returns if the token is no such habit. */

void check_foreign_word(Compiler *c, const Token *name);
void check_foreign_operator(Compiler *c, const Token *token);

/* names.c */

/* The same name after a type: in these braces or outer ones, but not in others further on. */
const Token *declared_later(const Token *name);
G_NORETURN void refuse_unknown_name(Compiler *c, const Token *name);
/* The parser is at a value for something of this type. */
void check_unquoted(Compiler *c, const Type *wanted);
G_NORETURN void refuse_taken_name(Compiler *c, const Token *name, const Symbol *known);

/* misspellings.c: each gives the name that this one is a slip for, or NULL. */

const char *name_meant(const Compiler *c, const Token *name);
const char *name_meant_among(const GPtrArray *names, const char *name);
bool word_is_in_capitals(const char *word);

/* fields.c */

/* The way to a field of this name, "game->ball.vx", in the buffer; or NULL. */
const char *name_as_field(Compiler *c, const char *name);
G_NORETURN void refuse_unknown_field(Compiler *c, const char *owner, const Record *record,
                                     const Token *name);

/* header-words.c: each does nothing for a dialect with no vocabulary. */

void check_header_synonym(Compiler *c, const Token *name);
/* The parser is at the start of this argument. */
void check_choice_word(Compiler *c, const Expression *callee, int index);
void check_argument_order(Compiler *c, const Expression *callee, int index,
                          const Expression *argument);
void check_header_arguments(Compiler *c, const Expression *call);
void check_choice_alone(Compiler *c, const Expression *test);
/* Translated, or NULL. */
const char *advice_on_count(const Compiler *c, const Expression *call, int given);
bool call_only_answers(const Compiler *c, const Expression *call);
/* What a table says that the word means, or NULL. */
const char *synonym_for(const Synonym *table, const char *word);

/* misplaced.c: once the whole program has been read, and it is known which entries lead where. */

void check_places(Compiler *c);

/* mismatches.c: a value is of the wrong type. */

/* "clamp(value, low, high)", in the buffer. A parameter with no name is given as its type. */
const char *signature_of(Compiler *c, const Expression *callee, const Type *type);
G_NORETURN void refuse_mismatch(Compiler *c, const Expression *value, const Type *wanted);
G_NORETURN void refuse_star(Compiler *c, const Expression *operand, Span span);
G_NORETURN void refuse_not_a_function(Compiler *c, const Expression *callee);
G_NORETURN void refuse_argument_count(Compiler *c, const Expression *call, const Token *bracket,
                                      int given, const Type *function);
G_NORETURN void refuse_too_many_values(Compiler *c, Span span);
void check_field_access(Compiler *c, const Expression *owner, const Token *sign, const Token *name);
void check_operands(Compiler *c, Operator operation, const Token *sign, const Expression *left,
                    const Expression *right);

/* slips-in-values.c */

/* `before` is the token before the sign. */
void check_operation(Compiler *c, const Token *before, const Token *sign, const Expression *left,
                     const Expression *right);
void check_conversion(Compiler *c, const Expression *value, const Type *type);
void check_update(Compiler *c, Operator operation, const Expression *place,
                  const Expression *value);
/* The parser is at the value. */
void check_assignment(Compiler *c, const Expression *place, const Token *sign);
void check_pointing(Compiler *c, const Expression *place, const Expression *value);
void check_negation(Compiler *c, const Token *sign, const Expression *operand);
void check_truth(Compiler *c, const Expression *test);
void check_item(Compiler *c, const Expression *item);
/* `first` starts an item of an array. */
void check_rows_are_apart(Compiler *c, const Token *first);
void check_call(Compiler *c, const Expression *call);

/* slips-in-statements.c */

void check_condition(Compiler *c, const Expression *test);
void check_statement(Compiler *c, const Expression *expression);
void check_body_start(Compiler *c, const Token *keyword);
void check_body_end(Compiler *c, const Token *keyword, const Token *first);
/* `jump` is the statement before, if that is a return, a break or a continue. */
void check_reachable(Compiler *c, const Statement *jump, const Statement *statement);
void check_loop_starts(Compiler *c, const Statement *first, const Statement *loop);
/* For a `for` with no `continue`. */
void check_loop_repeats(Compiler *c, const Statement *loop);
void check_switch_without_break(Compiler *c, const Statement *selection);
void check_returned(Compiler *c, const Expression *value);
void check_variable_was_used(Compiler *c, const Binding *binding);
