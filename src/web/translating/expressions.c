#include "engine/number.h"
#include "web/translating/translator.h"

#include <math.h>

static bool is_long(TypeKind kind)
{
  return kind == TYPE_LONG || kind == TYPE_UNSIGNED_LONG;
}

/* In the pattern, each $ stands for the next of the two values. */
static void put_pattern(Translator *t, const char *pattern, const Expression *first,
                        const Expression *second)
{
  for (; *pattern; pattern++) {
    if (*pattern == '$') {
      put_value(t, first);
      first = second;
    } else {
      g_string_append_c(t->script, *pattern);
    }
  }
}

static void put_number(Translator *t, TypeKind kind, Value value)
{
  if (kind_is_unsigned(kind))
    put(t, "%" G_GUINT64_FORMAT "%s", value.bits, is_long(kind) ? "n" : "");
  else if (kind_is_integer(kind))
    put(t, " %" G_GINT64_FORMAT "%s", value.whole, is_long(kind) ? "n" : "");
  else if (isnan(value.real))
    put(t, "NaN");
  else
    put(t, "%s%s", signbit(value.real) ? " -" : "",
        isinf(value.real) ? "Infinity" : number_exact(fabs(value.real)).text);
}

static void put_name(Translator *t, Symbol *symbol)
{
  /* These two go through memcpy() in C. */
  if (g_str_equal(symbol->name, "bits_of")) {
    put(t, "bitsOf");
  } else if (g_str_equal(symbol->name, "from_bits")) {
    put(t, "fromBits");
  } else if (symbol->function && symbol->function->native) {
    put(t, "exactMaths.%s", symbol->name);
  } else {
    put(t, "%s", symbol->name);
    if ((symbol->function || symbol->is_static) && !g_ptr_array_find(t->needed, symbol, NULL))
      g_ptr_array_add(t->needed, symbol);
  }
}

/* Keeps a result within its kind. */
static const char *wrapping(const Translator *t, const Expression *result)
{
  switch (result->type->kind) {
  case TYPE_INT:
    return "((…)|0)";
  case TYPE_UNSIGNED:
    return "((…)>>>0)";
  case TYPE_LONG:
    return "BigInt.asIntN(64,…)";
  case TYPE_UNSIGNED_LONG:
    return "BigInt.asUintN(64,…)";
  case TYPE_DOUBLE:
    return "(…)";
  default:
    refuse_to_translate(t, result->span);
  }
}

static void put_wrapped(Translator *t, const Expression *result, const char *pattern)
{
  g_autoptr(GString) whole = g_string_new(wrapping(t, result));
  g_string_replace(whole, "…", pattern, 1);
  put_pattern(t, whole->str, result->left, result->right);
}

static const char *pattern_for(Operator operation, TypeKind kind)
{
  static const char *const patterns[] = {
    [OPERATOR_ADD] = "$+$",          [OPERATOR_SUBTRACT] = "$-$",  [OPERATOR_MULTIPLY] = "$*$",
    [OPERATOR_DIVIDE] = "$/$",       [OPERATOR_REMAINDER] = "$%$", [OPERATOR_AND] = "$&$",
    [OPERATOR_OR] = "$|$",           [OPERATOR_XOR] = "$^$",       [OPERATOR_SHIFT_LEFT] = "$<<$",
    [OPERATOR_SHIFT_RIGHT] = "$>>$", [OPERATOR_NEGATE] = "-$",     [OPERATOR_LESS] = "$<$",
    [OPERATOR_AT_MOST] = "$<=$",     [OPERATOR_MORE] = "$>$",      [OPERATOR_AT_LEAST] = "$>=$",
    [OPERATOR_EQUAL] = "$===$",      [OPERATOR_UNEQUAL] = "$!==$",
  };
  if (operation == OPERATOR_SHIFT_LEFT && is_long(kind))
    return "$<<BigInt($)";
  if (operation == OPERATOR_SHIFT_RIGHT && kind != TYPE_INT)
    return is_long(kind) ? "$>>BigInt($)" : "$>>>$";
  if (operation == OPERATOR_MULTIPLY && kind == TYPE_UNSIGNED)
    return "Math.imul($,$)";
  return patterns[operation];
}

void put_condition(Translator *t, const Expression *expression)
{
  if (expression_is_comparison(expression)) {
    put_pattern(t, pattern_for(expression->operation, TYPE_INT), expression->left,
                expression->right);
  } else if (expression->kind == EXPRESSION_NOT) {
    put(t, "!(");
    put_condition(t, expression->left);
    put(t, ")");
  } else if (expression->kind == EXPRESSION_AND || expression->kind == EXPRESSION_OR) {
    put(t, "(");
    put_condition(t, expression->left);
    put(t, expression->kind == EXPRESSION_AND ? "&&" : "||");
    put_condition(t, expression->right);
    put(t, ")");
  } else {
    put_pattern(t, "$!=0", expression, NULL);
  }
}

static void put_truth(Translator *t, const Expression *expression)
{
  put(t, "(");
  put_condition(t, expression);
  put(t, "?1:0)");
}

static void put_conversion(Translator *t, const Expression *conversion)
{
  TypeKind from = conversion->left->type->kind;
  TypeKind to = conversion->type->kind;
  if (from == to || (to == TYPE_DOUBLE && !is_long(from)))
    put_value(t, conversion->left);
  else if (to == TYPE_BOOL)
    put_truth(t, conversion->left);
  else if (is_long(to))
    put_wrapped(t, conversion, kind_is_real(from) ? "BigInt(Math.trunc($))" : "BigInt($)");
  else if (is_long(from))
    put_wrapped(t, conversion, to == TYPE_DOUBLE ? "Number($)" : "Number(BigInt.asIntN(32,$))");
  else
    put_wrapped(t, conversion, "$");
}

static void put_call(Translator *t, const Expression *call)
{
  if (!expression_callee(call))
    refuse_to_translate(t, call->span);
  put_name(t, expression_callee(call));
  put(t, "(");
  for (int i = 0; i < call->argument_count; i++)
    put_pattern(t, i ? ",$" : "$", call->arguments[i], NULL);
  put(t, ")");
}

/* A pointer to the middle of an array, or to a lone variable, is to a copy. */
static void put_pointer(Translator *t, const Expression *pointer)
{
  const Expression *left = pointer->left;
  if (pointer->kind == EXPRESSION_ADDRESS && left->type->kind == TYPE_ARRAY)
    put_value(t, left);
  else if (!type_is_const(pointer->type->inner) || pointer->operation != OPERATOR_ADD)
    refuse_to_translate(t, pointer->span);
  else
    put_pattern(t, pointer->kind == EXPRESSION_MOVE ? "$.slice($)" : "[$]", left, pointer->right);
}

void put_value(Translator *t, const Expression *expression)
{
  const Expression *left = expression->left;
  if (expression->is_constant) {
    put_number(t, expression->type->kind, expression->value);
    return;
  }
  switch (expression->kind) {
  case EXPRESSION_VARIABLE:
    put_name(t, expression->symbol);
    break;
  case EXPRESSION_LITERAL:
    put_initial(t, expression->symbol);
    break;
  case EXPRESSION_FIELD:
    put_value(t, left);
    put(t, ".%s", expression->field->name);
    break;
  case EXPRESSION_ITEM:
    put_pattern(t, "$[$]", left, expression->right);
    break;
  case EXPRESSION_TARGET:
    if (left->is_subscript)
      put_pattern(t, "$[$]", left->left, left->right);
    else
      put_pattern(t, "$[0]", left, NULL);
    break;
  case EXPRESSION_ADDRESS:
  case EXPRESSION_MOVE:
    put_pointer(t, expression);
    break;
  case EXPRESSION_CONVERT:
  case EXPRESSION_INDEX:
    put_conversion(t, expression);
    break;
  case EXPRESSION_CALCULATE:
    if (expression_is_comparison(expression))
      put_truth(t, expression);
    else
      put_wrapped(t, expression, pattern_for(expression->operation, expression->type->kind));
    break;
  case EXPRESSION_NOT:
  case EXPRESSION_AND:
  case EXPRESSION_OR:
    put_truth(t, expression);
    break;
  case EXPRESSION_CHOICE:
    put(t, "(");
    put_condition(t, expression->condition);
    put_pattern(t, "?$:$)", left, expression->right);
    break;
  case EXPRESSION_CALL:
    put_call(t, expression);
    break;
  default:
    refuse_to_translate(t, expression->span);
  }
}

/* To change a field, a new struct takes the old one's place. */
static void put_assignment(Translator *t, const Expression *place, const Expression *value)
{
  const Expression *whole = place->kind == EXPRESSION_FIELD ? place->left : place;
  if (place->has_effects || whole->kind == EXPRESSION_FIELD ||
      (whole->kind == EXPRESSION_ITEM && whole->left->kind != EXPRESSION_VARIABLE))
    refuse_to_translate(t, place->span);
  if (whole == place) {
    put_pattern(t, "$=$", place, value);
    return;
  }
  put_pattern(t, "$={", whole, NULL);
  for (const Member *field = whole->type->record->fields; field; field = field->next) {
    put(t, "%s:", field->name);
    put_value(t, field == place->field ? value : whole);
    if (field != place->field)
      put(t, ".%s", field->name);
    put(t, ",");
  }
  put(t, "}");
}

void put_effect(Translator *t, const Expression *expression)
{
  if (expression->kind == EXPRESSION_ASSIGN)
    put_assignment(t, expression->left, expression->right);
  else if (expression->kind == EXPRESSION_UPDATE)
    put_assignment(t, expression->left, expression->update);
  else
    put_value(t, expression);
}

static void put_initial_part(Translator *t, const Symbol *variable, const Type *type, int offset)
{
  for (const Initial *each = variable->initials; each; each = each->next) {
    if (each->value && each->offset == offset && types_match(each->type, type)) {
      put_value(t, each->value);
      return;
    }
  }
  if (type->kind == TYPE_STRUCT) {
    put(t, "{");
    for (const Member *field = type->record->fields; field; field = field->next) {
      put(t, "%s%s:", field == type->record->fields ? "" : ",", field->name);
      put_initial_part(t, variable, field->type, offset + field->offset);
    }
    put(t, "}");
  } else if (type->kind == TYPE_ARRAY) {
    put(t, "[");
    for (int i = 0; i < type->length; i++) {
      put_initial_part(t, variable, type->inner, offset + i * type_size(type->inner));
      put(t, ",");
    }
    put(t, "]");
  } else if (type_is_number(type)) {
    put_number(t, type->kind, (Value){0});
  } else {
    refuse_to_translate(t, variable->span);
  }
}

void put_initial(Translator *t, const Symbol *variable)
{
  put_initial_part(t, variable, variable->type, 0);
}
