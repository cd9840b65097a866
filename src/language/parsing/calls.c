/* Calls: their arguments are counted, and fitted to the parameters. */
#include "language/outline.h"
#include "language/parsing/parser.h"
#include "language/parsing/scopes.h"
#include "language/parsing/typing.h"

Expression *as_callee(Compiler *c, Expression *expression)
{
  if (expression->kind == EXPRESSION_FUNCTION)
    return expression;
  if (expression->type->kind != TYPE_FUNCTION && !type_points_to(expression->type, TYPE_FUNCTION))
    refuse_not_a_function(c, expression);
  return use_value(c, expression);
}

/* What a value becomes where the parameters say "...". */
static Expression *widened(Compiler *c, Expression *argument)
{
  const Type *type = argument->type;
  if (type->kind == TYPE_POINTER)
    return argument;
  argument = as_number(c, argument);
  return converted(c, argument,
                   type->kind == TYPE_FLOAT ? type_plain(TYPE_DOUBLE) : type_promoted(type));
}

static void note_callee(Compiler *c, Symbol *symbol, Span span)
{
  Function *caller = c->within.symbol ? c->within.symbol->function : NULL;
  if (caller && symbol) {
    Callee *callee = NEW(Callee);
    *callee = (Callee){.symbol = symbol, .span = span, .next = caller->callees};
    caller->callees = callee;
  } else if (caller) {
    caller->calls_pointers = true;
  }
}

Expression *call_of(Compiler *c, Expression *callee, const Token *bracket, Expression **arguments,
                    int count)
{
  const Type *type = callee->kind == EXPRESSION_FUNCTION ? callee->type : callee->type->inner;
  Span span = span_over(callee->span, c->previous->span);
  Expression *call = expression_new(c, EXPRESSION_CALL, type->inner, span, callee, NULL);
  if (count < type->length || (count > type->length && !type->takes_more))
    refuse_argument_count(c, call, bracket, count, type);

  call->has_effects = !expression_native(call) || expression_native(call)->call;
  call->argument_count = count;
  call->arguments = take_lasting(c, (size_t)count * sizeof(Expression *));
  for (int i = 0; i < count; i++) {
    Expression *argument = use_value(c, arguments[i]);
    check_argument_order(c, callee, i, argument);
    call->arguments[i] =
      i < type->length ? fitted(c, argument, type->parameters[i].type) : widened(c, argument);
    expression_adopt(c, call, call->arguments[i]);
  }
  if (call->type->record) {
    demand_size(c, call->type, span);
    call->symbol = local_new(c, NULL, call->type);
  }
  note_callee(c, expression_callee(call), span);
  outline_add_call(c, call);
  check_call(c, call);
  return call;
}
