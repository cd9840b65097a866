/* What follows the "=" of a declaration. */
#include "language/parsing/parser.h"
#include "language/parsing/sliders.h"
#include "language/parsing/typing.h"

/* Where the next value goes in an array, a struct or a union. A lone number in braces counts as
 * a list of itself. */
typedef struct {
  const Type *type;
  int offset;
  int index;
  const Member *field;
} Cursor;

/* Braces may be left out, so one pair can have a cursor for each level of its type. */
typedef struct {
  Cursor cursors[MAX_TYPE_DEPTH + 1];
  int level;
} Braces;

typedef struct {
  Initial **last;
  int furthest; /* offset that has been given a value */
} Filling;

static Cursor cursor_at(const Type *type, int offset)
{
  return (Cursor){
    .type = type, .offset = offset, .field = type->record ? type->record->fields : NULL};
}

static int most_items(const Type *array)
{
  return array->length == UNKNOWN_LENGTH ? MAX_OBJECT_BYTES / type_size(array->inner)
                                         : array->length;
}

static bool is_full(const Cursor *cursor)
{
  if (cursor->type->record)
    return !cursor->field;
  return cursor->index >= (cursor->type->kind == TYPE_ARRAY ? most_items(cursor->type) : 1);
}

static void move_on(Cursor *cursor)
{
  cursor->index++;
  if (cursor->field)
    cursor->field = cursor->type->kind == TYPE_UNION ? NULL : cursor->field->next;
}

/* A cursor at the start of the part that this one is at. */
static Cursor part_of(const Cursor *cursor)
{
  const Type *type = cursor->type;
  if (cursor->field)
    return cursor_at(cursor->field->type, cursor->offset + cursor->field->offset);
  if (type->kind == TYPE_ARRAY)
    return cursor_at(type->inner, cursor->offset + cursor->index * type_size(type->inner));
  return *cursor;
}

static Cursor *descend(Braces *braces)
{
  braces->cursors[braces->level + 1] = part_of(&braces->cursors[braces->level]);
  return &braces->cursors[++braces->level];
}

static bool is_text_for(const Type *type, const Expression *value)
{
  return value->kind == EXPRESSION_STRING && type->kind == TYPE_ARRAY &&
         type_size(type->inner) == 1 && type_is_integer(type->inner);
}

static void add(Compiler *c, Filling *filling, Cursor place, Expression *value)
{
  if (value && is_text_for(place.type, value)) {
    if (place.type->length != UNKNOWN_LENGTH && value->type->length - 1 > place.type->length)
      refuse(c, value->span, N_("This text needs an array of %d places, not %d."),
             value->type->length, place.type->length);
  } else if (value) {
    if (place.type->kind == TYPE_ARRAY)
      refuse(c, value->span, N_("An array's values go between braces: “{1, 2, 3}”."));
    value = fitted(c, value, place.type);
    if (c->in_static && !expression_is_fixed(value))
      refuse(c, value->span,
             N_("“%s” is not known before the program runs, so a global or static variable cannot "
                "start as that. Give it this value inside a function."),
             QUOTE(value));
  }
  Initial *initial = *filling->last = NEW(Initial);
  *initial = (Initial){.offset = place.offset, .type = place.type, .value = value};
  filling->last = &initial->next;
  filling->furthest = MAX(filling->furthest, place.offset + 1);
}

/* designation = ("." name | "[" constant "]")+ "=" */
static void parse_designation(Compiler *c, Braces *braces)
{
  braces->level = 0;
  for (Cursor *cursor = braces->cursors;; cursor = descend(braces)) {
    const Token *first = take_next(c);
    if (token_is(first, "[") && cursor->type->kind == TYPE_ARRAY) {
      gint64 index = parse_fixed_integer(c);
      demand(c, "]");
      if (index < 0 || index >= most_items(cursor->type))
        refuse(c, span_from(c, first), N_("There is no room for this value in “%s”."),
               type_name(cursor->type).text);
      cursor->index = (int)index;
    } else if (token_is(first, ".") && cursor->type->record) {
      const Token *name = demand_name(c);
      while ((cursor->field = record_find(cursor->type->record, name->text)) &&
             !cursor->field->name)
        cursor = descend(braces);
      if (!cursor->field)
        refuse_unknown_field(c, type_name(cursor->type).text, cursor->type->record, name);
    } else {
      refuse_unexpected_value(c, first);
    }
    if (take_if(c, "="))
      return;
    if (!token_is_one_of(c->token, ". [") || type_is_scalar(part_of(cursor).type))
      refuse_unexpected(c, "=");
  }
}

static int parse_list(Compiler *c, Filling *filling, Cursor whole);

static void parse_item(Compiler *c, Filling *filling, Braces *braces)
{
  if (next_is(c, ".") || next_is(c, "["))
    parse_designation(c, braces);
  while (braces->level > 0 && is_full(&braces->cursors[braces->level]))
    move_on(&braces->cursors[--braces->level]);
  Cursor *cursor = &braces->cursors[braces->level];
  if (is_full(cursor))
    refuse(c, c->token->span, N_("There is no room for this value in “%s”."),
           type_name(cursor->type).text);

  Cursor place = part_of(cursor);
  if (next_is(c, "{")) {
    if (place.offset < filling->furthest && !type_is_scalar(place.type))
      add(c, filling, place, NULL);
    parse_list(c, filling, place);
  } else {
    if (cursor->type->kind == TYPE_ARRAY && !type_is_number(place.type))
      check_rows_are_apart(c, c->token);
    check_unquoted(c, place.type);
    Expression *value = parse_assignment(c);
    while (!type_is_scalar(place.type) && !is_text_for(place.type, value) &&
           !(place.type->record && place.type->record == value->type->record))
      place = part_of(cursor = descend(braces));
    add(c, filling, place, value);
  }
  move_on(cursor);
}

/* Returns the length that the text gives to an array. */
static int parse_lone_value(Compiler *c, Filling *filling, Cursor place)
{
  Expression *value = parse_assignment(c);
  add(c, filling, place, value);
  return value->type->length;
}

/* list = "{" [[designation] initialiser ("," [designation] initialiser)* [","]] "}"
 * Returns the length that it gives to an array. */
static int parse_list(Compiler *c, Filling *filling, Cursor whole)
{
  nest(c, take_next(c)->span);
  Braces braces = {.level = 0};
  braces.cursors[0] = whole;
  int length = 0;
  if (c->token->kind == TOKEN_STRING && token_is_one_of(c->token->next, ", }") &&
      is_text_for(whole.type, &(Expression){.kind = EXPRESSION_STRING})) {
    length = parse_lone_value(c, filling, whole);
    take_if(c, ",");
  } else {
    for (bool more = true; more && !next_is(c, "}"); more = take_if(c, ",")) {
      parse_item(c, filling, &braces);
      length = MAX(length, braces.cursors[0].index + (braces.level > 0));
    }
  }
  if (!take_if(c, "}"))
    refuse_unexpected(c, ",");
  unnest(c);
  return length;
}

/* initialiser = assignment | list */
void parse_initialiser(Compiler *c, Symbol *symbol)
{
  const Token *first = c->token;
  const Type *type = symbol->type;
  if (type->kind != TYPE_ARRAY)
    demand_size(c, type, symbol->span);
  Filling filling = {.last = &symbol->initials};
  int length = next_is(c, "{") ? parse_list(c, &filling, cursor_at(type, 0))
                               : parse_lone_value(c, &filling, cursor_at(type, 0));
  if (type_is_scalar(type) && !symbol->initials)
    refuse_unexpected_value(c, c->previous);

  if (type->kind == TYPE_ARRAY && type->length == UNKNOWN_LENGTH && length > 0)
    symbol->type = array_of(c, type->inner, length, span_from(c, first));
  symbol->definition = span_from(c, first);
  demand_size(c, symbol->type, symbol->definition);
  sliders_consider(c, symbol);
}
