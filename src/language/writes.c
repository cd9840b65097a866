/* Tells from a program's text alone which parts of the shared struct it could assign to. */
#include "language/program.h"

/* The field of a struct that has this byte, or NULL if it is padding. */
static const Member *field_at(const Type *type, int offset)
{
  for (const Member *field = type->record->fields; field; field = field->next)
    if (offset >= field->offset && offset < field->offset + type_size(field->type))
      return field;
  return NULL;
}

/* Goes down from `type` to the byte, looking for the place's field, or for what it points to. */
static bool could_cover(const Expression *place, const Type *type, int offset)
{
  if (place->kind == EXPRESSION_ITEM)
    return could_cover(place->left, type, offset);
  if (place->kind == EXPRESSION_TARGET && types_match(place->type, type))
    return true;
  if (type->kind == TYPE_ARRAY)
    return could_cover(place, type->inner, offset % type_size(type->inner));

  const Member *field = type->kind == TYPE_STRUCT ? field_at(type, offset) : NULL;
  if (!field)
    return type->kind == TYPE_UNION;
  return (place->kind == EXPRESSION_FIELD && place->field == field) ||
         could_cover(place, field->type, offset - field->offset);
}

/* `game->left.y` is not the right paddle's, though `paddle->y` may be. */
static bool could_reach(const Expression *place, const Type *shared, int offset)
{
  bool is_a_part = place->kind == EXPRESSION_FIELD || place->kind == EXPRESSION_ITEM;
  return could_cover(place, shared, offset) &&
         (!is_a_part || could_reach(place->left, shared, offset));
}

bool program_may_assign(const Program *program, size_t offset)
{
  for (guint i = 0; i < program->code->len; i++) {
    const Expression *place = program->sites->pdata[i];
    if (program_code(program)[i].op == OP_WROTE && !expression_variable(place) &&
        could_reach(place, program->shared_type, (int)offset))
      return true;
  }
  return false;
}
