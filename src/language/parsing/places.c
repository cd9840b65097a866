/* Expressions that name somewhere in memory, and pointers to there. */
#include "language/parsing/parser.h"
#include "language/parsing/sliders.h"
#include "language/parsing/typing.h"

Expression *mention_of(Compiler *c, Symbol *symbol, Span span)
{
  if (symbol->kind == SYMBOL_CONSTANT)
    return number_new(c, TYPE_INT, symbol->value, span);
  ExpressionKind kind = symbol->kind == SYMBOL_FUNCTION ? EXPRESSION_FUNCTION : EXPRESSION_VARIABLE;
  Expression *mention = expression_new(c, kind, symbol->type, span, NULL, NULL);
  mention->symbol = symbol;
  mention->is_constant = symbol->is_constant;
  mention->value = symbol->value;
  if (symbol->is_slider || (symbol->uses_slider && type_is_const(symbol->type)))
    sliders_note_use(c, mention);
  symbol->is_needed = true;
  symbol->unused_change = NULL;
  return mention;
}

Expression *literal_of(Compiler *c, Symbol *symbol, Span span)
{
  Expression *literal = expression_new(c, EXPRESSION_LITERAL, symbol->type, span, NULL, NULL);
  literal->symbol = symbol;
  for (const Initial *initial = symbol->initials; initial; initial = initial->next)
    expression_adopt(c, literal, initial->value);
  return literal;
}

Expression *target_of(Compiler *c, Expression *pointer, Span span)
{
  pointer = use_value(c, pointer);
  if (pointer->type->kind != TYPE_POINTER)
    refuse_star(c, pointer, span);
  if (pointer->type->inner->kind == TYPE_VOID)
    refuse(c, span,
           N_("“%s” is a “void *”, which does not say what it points to. Convert it first."),
           QUOTE(pointer));
  return expression_new(c, EXPRESSION_TARGET, pointer->type->inner, span, pointer, NULL);
}

Expression *field_of(Compiler *c, Expression *owner, const Token *sign, const Token *name)
{
  Span owner_span = owner->span;
  check_field_access(c, owner, sign, name);
  if (token_is(sign, "->"))
    owner = target_of(c, owner, owner_span);
  demand_size(c, owner->type, owner_span);

  Member *field = NULL;
  do {
    field = record_find(owner->type->record, name->text);
    if (!field)
      refuse_unknown_field(c, source_excerpt(c->source, owner_span).text, owner->type->record,
                           name);
    owner = expression_new(c, EXPRESSION_FIELD, field->type, span_over(owner_span, name->span),
                           owner, NULL);
    owner->field = field;
  } while (!field->name);
  field->is_used |= source_is_own(c->source, name->span);
  return owner;
}

Expression *moved_pointer(Compiler *c, Operator operation, Expression *pointer, Expression *count)
{
  Span span = span_over(pointer->span, count->span);
  demand_size(c, pointer->type->inner, span);
  Expression *moved =
    expression_new(c, EXPRESSION_MOVE, pointer->type, span, pointer, as_index(c, count));
  moved->operation = operation;
  return moved;
}

static bool has_items(const Type *type)
{
  return type->kind == TYPE_ARRAY || type->kind == TYPE_POINTER;
}

Expression *item_of(Compiler *c, Expression *array, Expression *index, Span span)
{
  if (type_is_integer(array->type) && has_items(index->type))
    return item_of(c, index, array, span);
  if (!has_items(array->type))
    refuse(c, span, N_("“%s” is not an array, so it takes no “[ ]”."), QUOTE(array));

  if (array->type->kind == TYPE_ARRAY && array->type->length != UNKNOWN_LENGTH) {
    Expression *item =
      expression_new(c, EXPRESSION_ITEM, array->type->inner, span, array, as_index(c, index));
    check_item(c, item);
    return item;
  }
  Expression *moved = moved_pointer(c, OPERATOR_ADD, use_value(c, array), index);
  moved->is_subscript = true;
  moved->span = span;
  return target_of(c, moved, span);
}

Expression *pointer_into(Compiler *c, Expression *place, const Type *target)
{
  if (place->kind == EXPRESSION_TARGET && type_size(place->type) == 0)
    return converted(c, place->left, pointer_to(c, target));
  Symbol *variable = expression_variable(place);
  if (variable)
    variable->is_pointed_to = true;
  if (variable && !variable->is_static)
    variable->has_value = true;
  return expression_new(c, EXPRESSION_ADDRESS, pointer_to(c, target), place->span, place, NULL);
}

/* &a[i] is a + i, which may be one past the end, and &*p is p. */
Expression *address_of(Compiler *c, Expression *place, Span span)
{
  Expression *address = NULL;
  if (place->kind == EXPRESSION_ITEM) {
    address = moved_pointer(c, OPERATOR_ADD, use_value(c, place->left), place->right);
  } else if (place->kind == EXPRESSION_TARGET) {
    place->left->is_subscript = false;
    address = expression_new(c, EXPRESSION_CONVERT, place->left->type, span, place->left, NULL);
  } else if (expression_is_place(place) || place->kind == EXPRESSION_FUNCTION) {
    address = pointer_into(c, place, place->type);
  } else {
    refuse(c, span, N_("“&” points to a variable, and “%s” is not one."), QUOTE(place));
  }
  address->span = span;
  return address;
}

static bool place_is_const(const Expression *place)
{
  bool is_part = place->kind == EXPRESSION_FIELD || place->kind == EXPRESSION_ITEM;
  return place->type->is_const || (is_part && place_is_const(place->left));
}

void demand_changeable(Compiler *c, const Expression *place)
{
  const Type *type = place->type;
  if (!expression_is_place(place) || type->kind == TYPE_FUNCTION)
    refuse(c, place->span,
           N_("Only a variable or a field can be changed: it goes alone on the left of “=”."));
  if (type->kind == TYPE_ARRAY)
    refuse(c, place->span,
           N_("“%s” is an array, and cannot be changed all at once. Change its places one by one."),
           QUOTE(place));
  demand_size(c, type, place->span);
  const Expression *whole = place;
  while (whole->kind == EXPRESSION_ITEM)
    whole = whole->left;
  if (place->kind == EXPRESSION_VARIABLE && place->symbol->is_slider)
    refuse(c, place->span,
           N_("“%s” is “const”, so only its slider can change it. To change it here, take out the "
              "“const” on line %s."),
           QUOTE(place), source_citation(c->source, place->symbol->span, place->span).text);
  if (place_is_const(place) || (type->record && type->record->has_const) ||
      whole->kind == EXPRESSION_STRING)
    refuse(c, place->span, N_("“%s” is “const”: it can be read, but not changed."), QUOTE(place));
}
