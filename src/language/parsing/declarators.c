/* The part of a declaration around the name, which makes pointers, arrays and functions. */
#include "language/parsing/parser.h"
#include "language/parsing/typing.h"

enum {
  MAX_TYPE_PARTS = 200,
};

static Type *derive(Compiler *c, TypeKind kind, const Type *inner)
{
  Type *type = NEW(Type);
  *type = (Type){.kind = kind, .inner = inner, .parts = inner->parts + 1};
  return type;
}

static void check_parts(Compiler *c, const Type *type)
{
  if (type->parts > MAX_TYPE_PARTS || type_depth(type) > MAX_TYPE_DEPTH)
    refuse(c, c->previous->span, N_("This type is too complicated."));
}

const Type *pointer_to(Compiler *c, const Type *type)
{
  const Type *pointer = derive(c, TYPE_POINTER, type);
  check_parts(c, pointer);
  return pointer;
}

void demand_size(Compiler *c, const Type *type, Span span)
{
  if (type_size(type) > 0)
    return;
  if (type->kind == TYPE_ARRAY)
    refuse(c, span, N_("An array needs its number of places, as in “int scores[10]”."));
  if (type->record)
    refuse(c, span, N_("The fields of “%s” are not known yet. Its whole struct goes above this."),
           type_name(type).text);
  refuse(c, span, N_("“%s” is not a type of value. For a number, write “double” or “int”."),
         type_name(type).text);
}

const Type *array_of(Compiler *c, const Type *item, gint64 length, Span span)
{
  if (item->kind == TYPE_ARRAY && item->length == UNKNOWN_LENGTH)
    refuse(c, span,
           N_("In an array of arrays, the inner ones need their number of places, as in “const "
              "char *frames[2][8]”."));
  demand_size(c, item, span);
  if (length > MAX_OBJECT_BYTES / type_size(item))
    refuse(c, span, N_("This array is too big: the limit is %d KB, which is %d of these."),
           MAX_OBJECT_BYTES >> 10, MAX_OBJECT_BYTES / type_size(item));
  Type *array = derive(c, TYPE_ARRAY, item);
  array->length = (int)length;
  check_parts(c, array);
  return array;
}

/* parameter = specifiers declarator */
static Parameter parse_parameter(Compiler *c)
{
  if (token_is_name(c->token) && !starts_type(c->token) && token_is_one_of(c->token->next, ", )"))
    refuse(c, c->token->span, N_("Each parameter needs its own type, as in “double %s”."),
           SPELL(c->token));
  const Token *first = c->token;
  Parameter parameter = {0};
  const Type *type =
    parse_declarator(c, parse_specifiers(c).type, NAME_OF_PARAMETER, &parameter.name);
  if (type->kind == TYPE_VOID)
    demand_size(c, type, span_from(c, first));
  bool decays = type->kind == TYPE_ARRAY || type->kind == TYPE_FUNCTION;
  parameter.type = decays ? pointer_to(c, type->kind == TYPE_ARRAY ? type->inner : type) : type;
  return parameter;
}

/* parameters = "(" ["void" | parameter ("," parameter)*] ")" */
static const Type *parse_parameters(Compiler *c, const Type *result)
{
  const Token *bracket = take_next(c);
  if (result->kind == TYPE_ARRAY || result->kind == TYPE_FUNCTION)
    refuse(c, bracket->span, N_("A function cannot give back an array or another function."));
  Type *function = derive(c, TYPE_FUNCTION, result);
  Parameter parameters[MAX_PARAMETERS];
  if (next_is(c, "void") && token_is(c->token->next, ")"))
    take_next(c);

  for (bool more = !next_is(c, ")"); more; more = take_if(c, ",")) {
    if (next_is(c, "...") && c->scope != SCOPE_LIBRARY && !token_is(bracket->partner->next, ";"))
      refuse_feature(c, c->token->span, _("functions of your own that take “...”"));
    if (take_if(c, "...")) {
      function->takes_more = true;
      break;
    }
    if (function->length == MAX_PARAMETERS)
      refuse_too_many_values(c, c->token->span);
    parameters[function->length] = parse_parameter(c);
    function->parts += 1 + parameters[function->length++].type->parts;
  }
  if (!take_if(c, ")"))
    refuse_unexpected(c, ",");

  size_t size = (size_t)function->length * sizeof(Parameter);
  function->parameters = size > 0 ? memcpy(take_lasting(c, size), parameters, size) : NULL;
  check_parts(c, function);
  return function;
}

static gint64 parse_length(Compiler *c)
{
  Expression *length = use_value(c, parse_conditional(c));
  if (!type_is_integer(length->type))
    refuse(c, length->span, N_("An array's number of places is a whole number, and “%s” is not."),
           QUOTE(length));
  if (!length->is_constant)
    refuse(c, length->span,
           N_("“%s” can change, and Rebote has no variable-length arrays. Give the array a fixed "
              "size, big enough for the most that you need."),
           QUOTE(length));
  if (length->value.whole < 1)
    refuse(c, length->span, N_("An array needs at least one place."));
  length->is_pinned = true;
  return length->value.whole;
}

/* suffixes = parameters | ("[" [constant] "]")* */
static const Type *parse_suffixes(Compiler *c, const Type *type, Naming naming)
{
  if (next_is(c, "("))
    return parse_parameters(c, type);
  if (!next_is(c, "["))
    return type;

  Token *bracket = take_next(c);
  /* A parameter is really a pointer, so its length says nothing. */
  if (naming == NAME_OF_PARAMETER)
    c->token = bracket->partner;
  gint64 length = next_is(c, "]") ? UNKNOWN_LENGTH : parse_length(c);
  if (next_is(c, ","))
    refuse_comma_in_index(c);
  demand(c, "]");
  Span span = span_from(c, bracket);
  nest(c, span);
  type = array_of(c, parse_suffixes(c, type, NAME_ABSENT), length, span);
  unnest(c);
  return type;
}

/* declarator = ("*" qualifier*)* [name | "(" declarator ")"] suffixes */
const Type *parse_declarator(Compiler *c, const Type *type, Naming naming, Token **name)
{
  while (take_if(c, "*")) {
    Type *pointer = derive(c, TYPE_POINTER, type);
    while (token_is_one_of(c->token, "const volatile restrict"))
      pointer->is_const |= token_is(take_next(c), "const");
    check_parts(c, type = pointer);
  }

  nest(c, c->token->span);
  if (next_is(c, "(") && !starts_type(c->token->next) && !token_is(c->token->next, ")")) {
    /* In (*name)[3] what follows the brackets applies first, so it is read first. */
    Token *bracket = c->token;
    c->token = bracket->partner;
    take_next(c);
    type = parse_suffixes(c, type, NAME_ABSENT);
    Token *last = c->previous;
    c->token = bracket;
    take_next(c);
    type = parse_declarator(c, type, naming, name);
    demand(c, ")");
    c->token = last;
    take_next(c);
  } else {
    if (naming == NAME_REQUIRED || (naming == NAME_OF_PARAMETER && token_is_name(c->token)))
      *name = demand_name(c);
    type = parse_suffixes(c, type, naming);
  }
  unnest(c);
  return type;
}

/* type-name = specifiers declarator */
const Type *parse_type_name(Compiler *c)
{
  Token *none = NULL;
  return parse_declarator(c, parse_specifiers(c).type, NAME_ABSENT, &none);
}
