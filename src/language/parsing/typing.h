/* Builds expressions. Each function checks its operands' types, adds the conversions that C makes
 * without saying, and works out the value if it is already known. */
#pragma once

#include "language/advice/advice.h"

/* values.c */

Expression *expression_new(Compiler *c, ExpressionKind kind, const Type *type, Span span,
                           Expression *left, Expression *right);
/* Makes `part` count in the whole's depth and effects. */
void expression_adopt(Compiler *c, Expression *whole, const Expression *part);
Expression *number_new(Compiler *c, TypeKind kind, Value value, Span span);

/* For reading: an array or a function becomes a pointer. */
Expression *use_value(Compiler *c, Expression *expression);
Expression *as_number(Compiler *c, Expression *expression);
Expression *as_truth(Compiler *c, Expression *expression);
Expression *as_index(Compiler *c, Expression *expression);

/* From one number or pointer to another, with no questions asked. */
Expression *converted(Compiler *c, Expression *expression, const Type *type);
/* As by an assignment. */
Expression *fitted(Compiler *c, Expression *expression, const Type *type);
Expression *cast_of(Compiler *c, Expression *expression, const Type *type, Span span);

bool expression_is_null(const Expression *expression);
bool pointers_agree(const Type *left, const Type *right);
/* Whether a static can start as it. */
bool expression_is_fixed(const Expression *expression);

/* places.c */

Expression *mention_of(Compiler *c, Symbol *symbol, Span span);
Expression *literal_of(Compiler *c, Symbol *symbol, Span span);
Expression *field_of(Compiler *c, Expression *owner, const Token *sign, const Token *name);
Expression *item_of(Compiler *c, Expression *array, Expression *index, Span span);
Expression *target_of(Compiler *c, Expression *pointer, Span span);
/* A pointer to the start of a place, which may move anywhere inside it. */
Expression *pointer_into(Compiler *c, Expression *place, const Type *target);
Expression *address_of(Compiler *c, Expression *place, Span span);
Expression *moved_pointer(Compiler *c, Operator operation, Expression *pointer, Expression *count);
void demand_changeable(Compiler *c, const Expression *place);

/* operators.c */

Expression *prefix_of(Compiler *c, const Token *sign, Expression *operand);
Expression *operation_of(Compiler *c, Operator operation, const Token *sign, Expression *left,
                         Expression *right);
Expression *logic_of(Compiler *c, ExpressionKind kind, Expression *left, Expression *right);
Expression *choice_of(Compiler *c, Expression *condition, Expression *left, Expression *right);
Expression *sequence_of(Compiler *c, Expression *left, Expression *right);
Expression *assignment_of(Compiler *c, Expression *place, Expression *value);
Expression *update_of(Compiler *c, Operator operation, const Token *sign, Expression *place,
                      Expression *value);
/* ++ and -- */
Expression *step_of(Compiler *c, Expression *place, const Token *sign);

/* calls.c */

Expression *as_callee(Compiler *c, Expression *expression);
Expression *call_of(Compiler *c, Expression *callee, const Token *bracket, Expression **arguments,
                    int count);
