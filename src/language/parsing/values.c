/* Using a value, and turning it into another type. */
#include "language/parsing/parser.h"
#include "language/parsing/sliders.h"
#include "language/parsing/typing.h"

enum {
  MAX_EXPRESSION_DEPTH = 600,
};

void expression_adopt(Compiler *c, Expression *whole, const Expression *part)
{
  if (!part)
    return;
  if (part->uses_slider)
    sliders_note_use(c, whole);
  whole->has_effects |= part->has_effects;
  whole->depth = MAX(whole->depth, part->depth + 1);
  if (whole->depth > MAX_EXPRESSION_DEPTH)
    refuse(c, part->span, N_("This calculation is too long. Split it into steps."));
}

Expression *expression_new(Compiler *c, ExpressionKind kind, const Type *type, Span span,
                           Expression *left, Expression *right)
{
  Expression *expression = NEW(Expression);
  *expression =
    (Expression){.kind = kind, .type = type, .span = span, .left = left, .right = right};
  if (c->within.symbol)
    c->within.symbol->function->expression_count++;
  expression_adopt(c, expression, left);
  expression_adopt(c, expression, right);
  return expression;
}

Expression *number_new(Compiler *c, TypeKind kind, Value value, Span span)
{
  Expression *number = expression_new(c, EXPRESSION_NUMBER, type_plain(kind), span, NULL, NULL);
  number->is_constant = true;
  number->value = value;
  return number;
}

/* Only what is certain is refused here. The rest is checked as the program runs. */
static void check_has_value(Compiler *c, const Expression *read)
{
  Symbol *variable = read->symbol;
  if (variable->is_static || variable->has_value || c->unevaluated || !type_is_scalar(read->type))
    return;
  variable->may_lack_value = true;
  if (variable->loop_depth == c->within.loop_depth && !c->within.labels)
    refuse(c, read->span, N_("“%s” is used here before it has a value. Give it one on line %d."),
           NAME(variable), source_line_in_part(c->source, variable->span));
}

Expression *use_value(Compiler *c, Expression *expression)
{
  const Type *type = expression->type;
  if (type->kind == TYPE_ARRAY || type->kind == TYPE_FUNCTION)
    return pointer_into(c, expression, type->kind == TYPE_ARRAY ? type->inner : type);
  if (type->kind == TYPE_VOID)
    refuse(c, expression->span, N_("“%s” gives nothing back, so it cannot be used as a value."),
           QUOTE(expression));
  demand_size(c, type, expression->span);
  if (expression->kind == EXPRESSION_VARIABLE)
    check_has_value(c, expression);
  return expression;
}

Expression *as_number(Compiler *c, Expression *expression)
{
  expression = use_value(c, expression);
  if (!type_is_number(expression->type))
    refuse_mismatch(c, expression, type_plain(TYPE_DOUBLE));
  return expression;
}

Expression *as_truth(Compiler *c, Expression *expression)
{
  expression = use_value(c, expression);
  if (!type_is_scalar(expression->type))
    refuse_mismatch(c, expression, type_plain(TYPE_BOOL));
  check_truth(c, expression);
  return expression;
}

Expression *as_index(Compiler *c, Expression *expression)
{
  expression = as_number(c, expression);
  TypeKind kind = expression->type->kind;
  if (!kind_is_integer(kind))
    refuse(c, expression->span,
           N_("“%s” can have decimals, and a whole number goes here. Put “(int)” before it to drop "
              "them."),
           QUOTE(expression));
  if (kind <= TYPE_INT)
    return expression;
  Expression *index =
    expression_new(c, EXPRESSION_INDEX, type_plain(TYPE_INT), expression->span, expression, NULL);
  index->is_constant = expression->is_constant;
  index->value = value_as_index(expression->value, kind);
  return index;
}

static Expression *conversion_new(Compiler *c, Expression *from, const Type *type, Span span)
{
  Expression *conversion = expression_new(c, EXPRESSION_CONVERT, type, span, from, NULL);
  if (type->kind == TYPE_POINTER)
    conversion->is_constant = conversion->is_pinned = from->is_constant;
  else if (from->is_constant && type->kind != TYPE_VOID)
    conversion->is_constant =
      value_convert(from->value, from->type->kind, type->kind, &conversion->value);
  return conversion;
}

Expression *converted(Compiler *c, Expression *expression, const Type *type)
{
  if (types_match(expression->type, type))
    return expression;
  return conversion_new(c, expression, type, expression->span);
}

bool expression_is_null(const Expression *expression)
{
  return expression->is_constant && expression->value.bits == 0 &&
         (type_is_integer(expression->type) || type_points_to(expression->type, TYPE_VOID));
}

bool pointers_agree(const Type *left, const Type *right)
{
  if (left->kind != TYPE_POINTER || right->kind != TYPE_POINTER)
    return false;
  const Type *a = left->inner;
  const Type *b = right->inner;
  return types_match(a, b) || a->kind == TYPE_VOID || b->kind == TYPE_VOID ||
         (type_is_integer(a) && type_is_integer(b) && type_size(a) == type_size(b));
}

Expression *fitted(Compiler *c, Expression *expression, const Type *type)
{
  expression = use_value(c, expression);
  const Type *from = expression->type;
  bool fits = type->record && type->record == from->record;
  if (type->kind == TYPE_POINTER)
    fits = expression_is_null(expression) || pointers_agree(from, type);
  else if (type_is_number(type))
    fits = type_is_number(from) || (type->kind == TYPE_BOOL && from->kind == TYPE_POINTER);
  if (!fits)
    refuse_mismatch(c, expression, type);
  check_conversion(c, expression, type);
  return converted(c, expression, type);
}

Expression *cast_of(Compiler *c, Expression *expression, const Type *type, Span span)
{
  if (type->kind == TYPE_VOID)
    return conversion_new(c, expression, type, span);
  expression = use_value(c, expression);
  const Type *from = expression->type;
  if (type->kind == TYPE_POINTER && type_is_integer(from) && !expression_is_null(expression))
    refuse_feature(c, span, _("pointers made from numbers"));
  if (from->kind == TYPE_POINTER && type_is_integer(type) && type->kind != TYPE_BOOL)
    refuse_feature(c, span, _("numbers made from pointers"));
  if (!type_is_scalar(type))
    refuse(c, span,
           N_("Only numbers and pointers can be converted. For a “%s”, put its values in braces."),
           type_name(type).text);
  if (!type_is_scalar(from) || (from->kind == TYPE_POINTER && kind_is_real(type->kind)) ||
      (type->kind == TYPE_POINTER && kind_is_real(from->kind)))
    refuse_mismatch(c, expression, type);
  return conversion_new(c, expression, type, span);
}

static bool place_is_fixed(const Expression *place)
{
  switch (place->kind) {
  case EXPRESSION_VARIABLE:
  case EXPRESSION_LITERAL:
    return place->symbol->is_static;
  case EXPRESSION_FIELD:
    return place_is_fixed(place->left);
  case EXPRESSION_ITEM:
    return place_is_fixed(place->left) && expression_is_fixed(place->right);
  case EXPRESSION_TARGET:
    return expression_is_fixed(place->left);
  default:
    return place->kind == EXPRESSION_STRING || place->kind == EXPRESSION_FUNCTION;
  }
}

/* As in gcc, maths on fixed numbers is fixed. */
static bool call_is_fixed(const Expression *call)
{
  const Native *native = expression_native(call);
  for (int i = 0; i < call->argument_count; i++)
    if (!expression_is_fixed(call->arguments[i]))
      return false;
  return native && !native->call;
}

bool expression_is_fixed(const Expression *expression)
{
  if (!expression || (expression->is_constant && !expression->uses_slider))
    return true;
  if (expression_is_place(expression)) {
    const Symbol *variable = expression_variable(expression);
    return variable && variable->has_value && place_is_fixed(expression) &&
           (type_is_const(variable->type) || !variable->name[0]);
  }
  switch (expression->kind) {
  case EXPRESSION_ADDRESS:
    return place_is_fixed(expression->left);
  case EXPRESSION_CALL:
    return call_is_fixed(expression);
  case EXPRESSION_ASSIGN:
  case EXPRESSION_UPDATE:
    return false;
  default:
    return (expression->kind != EXPRESSION_CHOICE || expression_is_fixed(expression->condition)) &&
           expression_is_fixed(expression->left) && expression_is_fixed(expression->right);
  }
}
