/* What each operator makes of its operands: a type, and a value if that is already known. */
#include "language/parsing/parser.h"
#include "language/parsing/typing.h"

/* The operands are of one type already. One that cannot be worked out is left for the program to
 * stop at, if it ever gets there. */
static Expression *calculation_new(Compiler *c, Operator operation, Expression *left,
                                   Expression *right)
{
  const Type *type = operator_compares(operation) ? type_plain(TYPE_INT) : left->type;
  Span span = span_over(left->span, right->span);
  Expression *result = expression_new(c, EXPRESSION_CALCULATE, type, span, left, right);
  result->operation = operation;
  result->is_constant = left->is_constant && right->is_constant &&
                        value_calculate(operation, left->type->kind, left->value, right->value,
                                        &result->value) == TROUBLE_NONE;
  return result;
}

static bool is_false(const Expression *expression)
{
  return !value_is_true(expression->value, expression->type->kind);
}

static Expression *negation_of(Compiler *c, Expression *operand, Span span)
{
  Expression *result = expression_new(c, EXPRESSION_NOT, type_plain(TYPE_INT), span, operand, NULL);
  result->is_constant = operand->is_constant;
  result->value.whole = is_false(operand);
  return result;
}

Expression *prefix_of(Compiler *c, const Token *sign, Expression *operand)
{
  Span span = span_over(sign->span, operand->span);
  if (token_is(sign, "&"))
    return address_of(c, operand, span);
  if (token_is(sign, "*"))
    return target_of(c, operand, span);
  if (token_is(sign, "!"))
    return negation_of(c, as_truth(c, operand), span);
  if (sign->text[1])
    return step_of(c, operand, sign);

  check_negation(c, sign, operand);
  operand = as_number(c, operand);
  const Type *type = type_promoted(operand->type);
  if (token_is(sign, "+"))
    return cast_of(c, operand, type, span);
  Expression *minus_one = number_new(c, TYPE_INT, (Value){.whole = -1}, sign->span);
  if (token_is(sign, "~"))
    return operation_of(c, OPERATOR_XOR, sign, operand, minus_one);
  return calculation_new(c, OPERATOR_NEGATE, converted(c, operand, type), minus_one);
}

/* Makes a 0 beside a pointer into a pointer, and returns the type that both have. */
static const Type *shared_pointer_type(Compiler *c, Expression **left, Expression **right)
{
  if (expression_is_null(*right) && (*left)->type->kind == TYPE_POINTER)
    *right = converted(c, *right, (*left)->type);
  else if (expression_is_null(*left) && (*right)->type->kind == TYPE_POINTER)
    *left = converted(c, *left, (*right)->type);
  if (type_is_number((*right)->type))
    refuse_mismatch(c, *left, (*right)->type);
  if (!pointers_agree((*left)->type, (*right)->type))
    refuse_mismatch(c, *right, (*left)->type);
  return (type_points_to((*right)->type, TYPE_VOID) ? *right : *left)->type;
}

static Expression *pointer_operation(Compiler *c, Operator operation, Expression *left,
                                     Expression *right)
{
  bool adds = operation == OPERATOR_ADD;
  if (operator_compares(operation)) {
    shared_pointer_type(c, &left, &right);
    return calculation_new(c, operation, left, right);
  }
  if ((adds || operation == OPERATOR_SUBTRACT) && type_is_integer(right->type))
    return moved_pointer(c, operation, left, right);
  if (adds && type_is_integer(left->type))
    return moved_pointer(c, operation, right, left);
  if (operation != OPERATOR_SUBTRACT || !types_match(left->type, right->type))
    refuse_mismatch(c, type_is_number(left->type) ? right : left, type_plain(TYPE_DOUBLE));

  Span span = span_over(left->span, right->span);
  demand_size(c, left->type->inner, span);
  return expression_new(c, EXPRESSION_GAP, type_plain(TYPE_LONG), span, left, right);
}

Expression *operation_of(Compiler *c, Operator operation, const Token *sign, Expression *left,
                         Expression *right)
{
  left = use_value(c, left);
  right = use_value(c, right);
  check_operands(c, operation, sign, left, right);
  if (left->type->kind == TYPE_POINTER || right->type->kind == TYPE_POINTER)
    return pointer_operation(c, operation, left, right);

  left = as_number(c, left);
  right = as_number(c, right);
  if (operation == OPERATOR_SHIFT_LEFT || operation == OPERATOR_SHIFT_RIGHT)
    return calculation_new(c, operation, converted(c, left, type_promoted(left->type)),
                           as_index(c, right));
  const Type *type = type_common(left->type, right->type);
  check_conversion(c, left, type);
  check_conversion(c, right, type);
  return calculation_new(c, operation, converted(c, left, type), converted(c, right, type));
}

Expression *logic_of(Compiler *c, ExpressionKind kind, Expression *left, Expression *right)
{
  left = as_truth(c, left);
  right = as_truth(c, right);
  Expression *result =
    expression_new(c, kind, type_plain(TYPE_INT), span_over(left->span, right->span), left, right);
  const Expression *deciding = is_false(left) == (kind == EXPRESSION_AND) ? left : right;
  result->is_constant = left->is_constant && deciding->is_constant;
  result->value.whole = !is_false(deciding);
  return result;
}

/* The type of `condition ? left : right`, which both sides are then converted to. */
static const Type *unite(Compiler *c, Expression **left, Expression **right)
{
  if ((*left)->type->kind == TYPE_VOID || (*right)->type->kind == TYPE_VOID)
    return type_plain(TYPE_VOID);
  *left = use_value(c, *left);
  *right = use_value(c, *right);
  const Type *type = (*left)->type;
  if (type_is_number(type) && type_is_number((*right)->type))
    type = type_common(type, (*right)->type);
  else if (type->kind == TYPE_POINTER || (*right)->type->kind == TYPE_POINTER)
    type = shared_pointer_type(c, left, right);
  *left = fitted(c, *left, type);
  *right = fitted(c, *right, type);
  return type;
}

Expression *choice_of(Compiler *c, Expression *condition, Expression *left, Expression *right)
{
  condition = as_truth(c, condition);
  const Type *type = unite(c, &left, &right);
  Expression *choice = expression_new(c, EXPRESSION_CHOICE, type,
                                      span_over(condition->span, right->span), left, right);
  expression_adopt(c, choice, choice->condition = condition);
  const Expression *chosen = is_false(condition) ? right : left;
  choice->is_constant = condition->is_constant && chosen->is_constant && type->kind != TYPE_VOID;
  choice->value = chosen->value;
  return choice;
}

Expression *sequence_of(Compiler *c, Expression *left, Expression *right)
{
  right = right->type->kind == TYPE_VOID ? right : use_value(c, right);
  Span span = span_over(left->span, right->span);
  return expression_new(c, EXPRESSION_SEQUENCE, right->type, span, left, right);
}

static Expression *change_new(Compiler *c, ExpressionKind kind, Expression *place,
                              Expression *value)
{
  Span span = span_over(place->span, value->span);
  Expression *change = expression_new(c, kind, place->type, span, place, value);
  change->has_effects = true;
  Symbol *variable = expression_variable(place);
  if (variable)
    variable->change_count++;
  if (variable && !variable->is_static)
    variable->has_value = variable->is_changed = true;
  if (variable && variable->is_static && c->within.symbol && !c->unevaluated) {
    Function *function = c->within.symbol->function;
    Assignment *noted = NEW(Assignment);
    *noted = (Assignment){.expression = change, .next = function->changes};
    function->changes = noted;
  }
  return change;
}

Expression *assignment_of(Compiler *c, Expression *place, Expression *value)
{
  demand_changeable(c, place);
  return change_new(c, EXPRESSION_ASSIGN, place, fitted(c, value, place->type));
}

Expression *update_of(Compiler *c, Operator operation, const Token *sign, Expression *place,
                      Expression *value)
{
  demand_changeable(c, place);
  value = use_value(c, value);
  Expression *result = operation_of(c, operation, sign, place, value);
  if (type_is_number(result->type) != type_is_number(place->type))
    refuse_mismatch(c, value, type_plain(TYPE_INT));
  check_update(c, operation, place, value);

  Expression *update = change_new(c, EXPRESSION_UPDATE, place, value);
  update->operation = operation;
  expression_adopt(c, update, update->update = converted(c, result, place->type));
  return update;
}

Expression *step_of(Compiler *c, Expression *place, const Token *sign)
{
  Expression *one = number_new(c, TYPE_INT, (Value){.whole = 1}, sign->span);
  return update_of(c, token_is(sign, "++") ? OPERATOR_ADD : OPERATOR_SUBTRACT, sign, place, one);
}
