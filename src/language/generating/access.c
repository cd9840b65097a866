/* Reading, writing and pointing to places. A whole chain such as `rocks[i].centre.x` becomes one
 * instruction, since its fixed parts add up to one offset. */
#include "language/generating/generator.h"

static void set_index(Instruction *instruction, const Place *place)
{
  instruction->d = place->base;
  instruction->b = place->item ? place->index : SLOT_ZERO;
  instruction->c = place->item ? (guint32)type_size(place->item->type) : 0;
  instruction->m = place->item ? (guint32)place->item->left->type->length : 1;
}

/* Moves the index into the base, to make room for another. */
static void settle_index(Generator *g, Place *place)
{
  if (!place->item)
    return;
  Instruction offset = {.op = OP_OFFSET, .a = temporary(g)};
  set_index(&offset, place);
  emit(g, place->item, offset);
  place->base = offset.a;
  place->item = NULL;
}

void place_pin(Generator *g, Place *place)
{
  if (place->kind == PLACE_IN_SLOT)
    return;
  place->base = pinned(g, place->base, TYPE_POINTER);
  if (place->item)
    place->index = pinned(g, place->index, TYPE_INT);
}

static Place place_of_variable(Generator *g, Symbol *symbol)
{
  /* Only a write through a pointer looks at the locks. */
  if (symbol_is_kept(symbol) && g->function && g->function->function->is_watched) {
    Pointer pointer = pointer_new(static_address(g, symbol),
                                  extent_of(g, symbol->type, symbol->span), GENERATION_LASTING);
    return (Place){.kind = PLACE_POINTED,
                   .base = slot_of_number(g, TYPE_POINTER, (Value){.bits = pointer})};
  }
  if (symbol->is_static)
    return (Place){.kind = PLACE_STATIC, .base = g->origin, .offset = static_address(g, symbol)};
  return (Place){.kind = symbol_is_in_memory(symbol) ? PLACE_POINTED : PLACE_IN_SLOT,
                 .base = symbol->slot};
}

static Place place_of_item(Generator *g, Expression *item)
{
  Place place = place_of(g, item->left);
  if (item_is_fixed(item)) {
    place.offset += (guint32)item->right->value.whole * (guint32)type_size(item->type);
    return place;
  }
  settle_index(g, &place);
  if (item->right->has_effects)
    place_pin(g, &place);
  place.index = compute(g, item->right, ANYWHERE);
  place.item = item;
  return place;
}

Place place_of(Generator *g, Expression *expression)
{
  Place place = {.kind = PLACE_POINTED};
  switch (expression->kind) {
  case EXPRESSION_LITERAL:
    if (!expression->symbol->is_static)
      variable_make_room(g, expression->symbol, true);
    variable_initialise(g, expression->symbol);
    G_GNUC_FALLTHROUGH;
  case EXPRESSION_VARIABLE:
    place = place_of_variable(g, expression->symbol);
    break;
  case EXPRESSION_STRING:
    place =
      (Place){.kind = PLACE_STATIC, .base = g->origin, .offset = string_address(g, expression)};
    break;
  case EXPRESSION_FIELD:
    place = place_of(g, expression->left);
    place.offset += (guint32)expression->field->offset;
    break;
  case EXPRESSION_ITEM:
    place = place_of_item(g, expression);
    break;
  default:
    place.base =
      compute(g, expression->kind == EXPRESSION_TARGET ? expression->left : expression, ANYWHERE);
  }
  place.expression = expression;
  return place;
}

/* The slot that is this place, or ANYWHERE if there is none. A static can be an operand itself. */
static Slot slot_of_place(const Generator *g, const Place *place)
{
  TypeKind kind = place->expression->type->kind;
  if (place->kind == PLACE_IN_SLOT)
    return place->base;
  bool is_fixed = place->kind == PLACE_STATIC && place->base == g->origin && !place->item;
  return is_fixed && slot_kind(kind) == kind ? place->offset : ANYWHERE;
}

/* The quickest instruction for each kind of value: in a static, through a pointer, and through a
 * pointer with no index. */
typedef struct {
  Opcode item, through, field;
} Ways;

static Ways ways_to_load(TypeKind kind)
{
  if (kind == TYPE_BOOL || kind == TYPE_CHAR)
    return (Ways){OP_LOAD_ITEM_1, OP_LOAD_THROUGH_1, OP_LOAD_THROUGH_1};
  if (kind == TYPE_FLOAT)
    return (Ways){OP_LOAD_ITEM_FLOAT, OP_LOAD_THROUGH_FLOAT, OP_LOAD_THROUGH_FLOAT};
  if (kind_size(kind) == 4)
    return (Ways){OP_LOAD_ITEM_4, OP_LOAD_THROUGH_4, OP_LOAD_FIELD_4};
  if (kind_size(kind) == 8)
    return (Ways){OP_LOAD_ITEM_8, OP_LOAD_THROUGH_8, OP_LOAD_FIELD_8};
  return (Ways){OP_LOAD_ITEM, OP_LOAD_THROUGH, OP_LOAD_THROUGH};
}

static Ways ways_to_store(TypeKind kind)
{
  if (kind == TYPE_DOUBLE)
    return (Ways){OP_STORE_ITEM_REAL, OP_STORE_THROUGH_REAL, OP_STORE_FIELD_REAL};
  if (kind == TYPE_FLOAT)
    return (Ways){OP_STORE_ITEM_FLOAT, OP_STORE_THROUGH_FLOAT, OP_STORE_THROUGH_FLOAT};
  if (kind_size(kind) == 4)
    return (Ways){OP_STORE_ITEM_4, OP_STORE_THROUGH_4, OP_STORE_FIELD_4};
  if (kind_size(kind) == 1)
    return (Ways){OP_STORE_ITEM_1, OP_STORE_THROUGH_1, OP_STORE_THROUGH_1};
  return (Ways){OP_STORE_ITEM, OP_STORE_THROUGH, OP_STORE_THROUGH};
}

static Slot emit_access(Generator *g, const Place *place, Ways ways, Slot value)
{
  Opcode op = place->kind == PLACE_STATIC ? ways.item : place->item ? ways.through : ways.field;
  Instruction access = {.op = op, .a = value, .k = (gint32)place->offset};
  set_index(&access, place);
  emit(g, place->expression, access);
  return value;
}

Slot place_load(Generator *g, const Place *place, Slot wanted)
{
  const Type *type = place->expression->type;
  if (!type_is_scalar(type))
    return place_pointer(g, *place, wanted);
  if (place->kind == PLACE_IN_SLOT)
    variable_check_set(g, place->expression);
  Slot slot = slot_of_place(g, place);
  return slot ? slot
              : emit_access(g, place, ways_to_load(type->kind), wanted_or_temporary(g, wanted));
}

/* The state takes no NaN and no infinity. */
static bool is_guarded(const Place *place)
{
  return place->expression->type->kind == TYPE_DOUBLE && place->kind == PLACE_STATIC &&
         place->offset < CONSTANTS_START;
}

static void copy_from(Generator *g, Place to, Place from, guint32 size)
{
  settle_index(g, &to);
  settle_index(g, &from);
  Expression *copy = take_lasting(g->c, sizeof *copy);
  *copy = (Expression){.kind = EXPRESSION_ASSIGN,
                       .type = to.expression->type,
                       .span = to.expression->span,
                       .left = (Expression *)to.expression,
                       .right = (Expression *)from.expression};
  emit(g, copy,
       (Instruction){.op = OP_COPY,
                     .a = to.base,
                     .k = (gint32)to.offset,
                     .b = from.base,
                     .d = from.offset,
                     .m = size});
}

void place_store(Generator *g, const Place *place, Slot value)
{
  const Expression *expression = place->expression;
  Slot slot = slot_of_place(g, place);
  if (!type_is_scalar(expression->type)) {
    Place from = {.expression = expression, .kind = PLACE_POINTED, .base = value};
    copy_from(g, *place, from, (guint32)type_size(expression->type));
  } else if (!slot) {
    emit_access(g, place, ways_to_store(expression->type->kind), value);
  } else if (is_guarded(place)) {
    emit(g, expression, (Instruction){.op = OP_KEEP_REAL, .a = slot, .b = value});
  } else {
    emit_move(g, expression, slot, value);
  }
}

static bool is_real_operation(const Expression *value, Operator operation)
{
  return value->kind == EXPRESSION_CALCULATE && value->operation == operation &&
         value->type->kind == TYPE_DOUBLE && !value->is_constant;
}

Slot place_assign(Generator *g, Place *place, Expression *value)
{
  const Type *type = place->expression->type;
  if (!type_is_scalar(type)) {
    /* The two types differ only where a text goes into an array. */
    copy_from(g, *place, place_of(g, value), (guint32)MIN(type_size(type), type_size(value->type)));
    return ANYWHERE;
  }

  Slot slot = slot_of_place(g, place);
  if (slot && !is_guarded(place)) {
    compute_into(g, value, slot);
  } else if (slot && is_real_operation(value, OPERATOR_ADD) && !g->tells_acts) {
    Instruction add = {.op = OP_ADD_KEPT, .a = slot};
    compute_pair(g, value->left, value->right, &add);
    emit(g, place->expression, add);
  } else {
    place_store(g, place, slot = compute(g, value, ANYWHERE));
  }
  if (place->kind == PLACE_IN_SLOT)
    variable_mark_set(g, place->expression->symbol);
  return slot;
}

bool place_add(Generator *g, const Place *place, Expression *update)
{
  bool subtracts = is_real_operation(update, OPERATOR_SUBTRACT);
  if ((!subtracts && !is_real_operation(update, OPERATOR_ADD)) || slot_of_place(g, place) ||
      (place->kind == PLACE_POINTED && place->item))
    return false;

  Slot amount = compute(g, update->right, ANYWHERE);
  if (subtracts) {
    Instruction negate = {.op = OP_NEGATE_REAL, .a = temporary(g), .b = amount};
    emit(g, update, negate);
    amount = negate.a;
  }
  emit_access(g, place, (Ways){.item = OP_ADD_TO_ITEM, .field = OP_ADD_TO_FIELD}, amount);
  return true;
}

Slot place_pointer(Generator *g, Place place, Slot wanted)
{
  const Expression *expression = place.expression;
  bool is_whole = expression->kind == EXPRESSION_VARIABLE || expression->kind == EXPRESSION_LITERAL;
  if (is_whole && place.kind == PLACE_POINTED)
    return place.base;

  settle_index(g, &place);
  guint32 extent = extent_of(g, expression->type, expression->span);
  if (place.base == g->origin)
    return slot_of_number(g, TYPE_POINTER,
                          (Value){.bits = pointer_new(place.offset, extent, GENERATION_LASTING)});
  Instruction point = {.op = OP_POINT_TO,
                       .a = wanted_or_temporary(g, wanted),
                       .d = place.base,
                       .k = (gint32)place.offset,
                       .m = extent};
  emit(g, expression, point);
  return point.a;
}
