/* Expressions that give a value. */
#include "language/generating/generator.h"

void compute_into(Generator *g, Expression *expression, Slot slot)
{
  Slot mark = g->next_temporary;
  emit_move(g, expression, slot, compute(g, expression, slot));
  g->next_temporary = mark;
}

void compute_pair(Generator *g, Expression *left, Expression *right, Instruction *into)
{
  into->b = compute(g, left, ANYWHERE);
  if (right->has_effects)
    into->b = pinned(g, into->b, left->type->kind);
  into->c = compute(g, right, ANYWHERE);
}

/* Gives back the operands' temporaries, since an instruction reads before it writes. */
static Slot finish(Generator *g, const Expression *site, Instruction instruction, Slot mark,
                   Slot wanted)
{
  g->next_temporary = mark;
  instruction.a = wanted_or_temporary(g, wanted);
  emit(g, site, instruction);
  return instruction.a;
}

static Opcode opcode_for(Operator operation, TypeKind kind)
{
  enum {
    INT,
    UNSIGNED,
    FLOAT,
    DOUBLE
  };
  static const Opcode quick[OPERATOR_UNEQUAL + 1][DOUBLE + 1] = {
    [OPERATOR_ADD] = {OP_ADD_INT, OP_ADD_UNSIGNED, OP_ADD_FLOAT, OP_ADD_REAL},
    [OPERATOR_SUBTRACT] = {OP_SUBTRACT_INT, OP_SUBTRACT_UNSIGNED, OP_SUBTRACT_FLOAT,
                           OP_SUBTRACT_REAL},
    [OPERATOR_MULTIPLY] = {OP_MULTIPLY_INT, OP_MULTIPLY_UNSIGNED, OP_MULTIPLY_FLOAT,
                           OP_MULTIPLY_REAL},
    [OPERATOR_DIVIDE] =
      {[INT] = OP_DIVIDE_INT, [FLOAT] = OP_DIVIDE_FLOAT, [DOUBLE] = OP_DIVIDE_REAL},
    [OPERATOR_REMAINDER] = {OP_REMAINDER_INT, OP_REMAINDER_UNSIGNED},
    [OPERATOR_AND] = {OP_AND_4, OP_AND_4},
    [OPERATOR_OR] = {OP_OR_4, OP_OR_4},
    [OPERATOR_XOR] = {OP_XOR_4, OP_XOR_4},
    [OPERATOR_SHIFT_LEFT] = {[UNSIGNED] = OP_SHIFT_LEFT_UNSIGNED},
    [OPERATOR_SHIFT_RIGHT] = {OP_SHIFT_RIGHT_INT, OP_SHIFT_RIGHT_UNSIGNED},
    [OPERATOR_NEGATE] = {OP_MULTIPLY_INT, OP_MULTIPLY_UNSIGNED, OP_NEGATE_REAL, OP_NEGATE_REAL},
  };
  Opcode op = OP_HALT;
  if (kind == TYPE_INT || kind == TYPE_UNSIGNED)
    op = quick[operation][kind == TYPE_INT ? INT : UNSIGNED];
  else if (kind_is_real(kind))
    op = quick[operation][kind == TYPE_FLOAT ? FLOAT : DOUBLE];
  return op == OP_HALT ? OP_CALCULATE : op;
}

static bool is_product(const Expression *expression)
{
  return expression->kind == EXPRESSION_CALCULATE && expression->operation == OPERATOR_MULTIPLY &&
         !expression->is_constant && !expression->has_effects && !expression->held;
}

static Slot compute_calculation(Generator *g, Expression *sum, Slot wanted)
{
  Slot mark = g->next_temporary;
  TypeKind kind = sum->left->type->kind;
  Instruction instruction = {
    .op = opcode_for(sum->operation, kind), .k = sum->operation, .m = kind};
  if ((instruction.op == OP_ADD_REAL || instruction.op == OP_SUBTRACT_REAL) &&
      is_product(sum->right) && !g->tells_acts) {
    instruction.op = instruction.op == OP_ADD_REAL ? OP_ADD_PRODUCT : OP_SUBTRACT_PRODUCT;
    instruction.d = compute(g, sum->left, ANYWHERE);
    compute_pair(g, sum->right->left, sum->right->right, &instruction);
  } else {
    compute_pair(g, sum->left, sum->right, &instruction);
  }
  return finish(g, sum, instruction, mark, wanted);
}

/* HALT where the slot's bits are right as they are. */
static Opcode opcode_to_convert(const Expression *operand, const Type *type)
{
  TypeKind from = operand->type->kind;
  TypeKind to = type->kind;
  if (to == TYPE_POINTER) {
    int size = type_size(type->inner);
    return size == 0 || size == type_size(operand->type->inner) ? OP_HALT : OP_REFIT;
  }
  if (from == to || (from == TYPE_FLOAT && to == TYPE_DOUBLE) ||
      (expression_is_truth(operand) && to < TYPE_INT) ||
      (from <= TYPE_UNSIGNED && (to == TYPE_INT || to == TYPE_UNSIGNED)))
    return OP_HALT;
  if (from <= TYPE_INT && to == TYPE_DOUBLE)
    return OP_INT_TO_REAL;
  if (kind_is_real(from) && to == TYPE_INT)
    return OP_REAL_TO_INT;
  return from == TYPE_DOUBLE && to == TYPE_FLOAT ? OP_REAL_TO_FLOAT : OP_CONVERT;
}

static Slot compute_conversion(Generator *g, Expression *conversion, Slot wanted)
{
  const Type *type = conversion->type;
  Expression *operand = conversion->left;
  if (type->kind == TYPE_VOID) {
    compute_and_discard(g, operand);
    return SLOT_DISCARDED;
  }
  Opcode op = conversion->kind == EXPRESSION_INDEX ? OP_TO_INDEX : opcode_to_convert(operand, type);
  if (op == OP_HALT)
    return compute(g, operand, wanted);

  Slot mark = g->next_temporary;
  Instruction convert = {.op = op, .k = slot_kind(operand->type->kind), .m = type->kind};
  convert.b = convert.d = compute(g, operand, ANYWHERE);
  convert.c = op == OP_REFIT ? (guint32)type_size(type->inner) : 0;
  return finish(g, conversion, convert, mark, wanted);
}

static Slot compute_pointer_sum(Generator *g, Expression *sum, Slot wanted)
{
  Slot mark = g->next_temporary;
  int size = type_size(sum->left->type->inner);
  Instruction operands = {.op = OP_POINTER_GAP, .k = size};
  compute_pair(g, sum->left, sum->right, &operands);
  if (sum->kind == EXPRESSION_GAP)
    return finish(g, sum, operands, mark, wanted);
  Instruction move = {.op = OP_MOVE_POINTER,
                      .d = operands.b,
                      .b = operands.c,
                      .c = (guint32)size,
                      .k = sum->operation == OPERATOR_ADD ? size : -size,
                      .m = sum->is_subscript};
  return finish(g, sum, move, mark, wanted);
}

static Slot compute_address(Generator *g, Expression *address, Slot wanted)
{
  Expression *place = address->left;
  if (place->kind != EXPRESSION_FUNCTION)
    return place_pointer(g, place_of(g, place), wanted);
  Function *function = function_prepare(g, place->symbol);
  function->is_pointed_to = true;
  return slot_of_number(g, TYPE_POINTER, (Value){.whole = function->number});
}

static Slot compute_assignment(Generator *g, Expression *assignment, Slot wanted)
{
  Place place = place_of(g, assignment->left);
  if (assignment->right->has_effects)
    place_pin(g, &place);
  note_will_write(g, &place, false);
  Slot value = place_assign(g, &place, assignment->right);
  note_wrote(g, &place);
  return value || wanted == SLOT_DISCARDED ? value : place_pointer(g, place, wanted);
}

/* The place is found once, and read after whatever the right side does. */
static Slot compute_update(Generator *g, Expression *update, Slot wanted)
{
  Expression *left = update->left;
  Expression *right = update->right;
  Place place = place_of(g, left);
  if (right->has_effects) {
    place_pin(g, &place);
    right->held = compute(g, right, ANYWHERE);
  }

  Slot result = SLOT_DISCARDED;
  note_will_write(g, &place, false);
  if (wanted != SLOT_DISCARDED || g->tells_acts || !place_add(g, &place, update->update)) {
    bool keeps_old = update->gives_old && wanted != SLOT_DISCARDED;
    Slot old = noted_load(g, &place, ANYWHERE, true);

    left->held = old = keeps_old ? pinned(g, old, left->type->kind) : old;
    result = place_assign(g, &place, update->update);
    result = keeps_old ? old : result;
  }
  note_wrote(g, &place);
  left->held = right->held = ANYWHERE;
  return result;
}

static Slot compute_by_kind(Generator *g, Expression *expression, Slot wanted)
{
  if (expression->is_constant)
    return slot_of_number(g, expression->type->kind, expression->value);

  switch (expression->kind) {
  case EXPRESSION_ADDRESS:
    return compute_address(g, expression, wanted);
  case EXPRESSION_CONVERT:
  case EXPRESSION_INDEX:
    return compute_conversion(g, expression, wanted);
  case EXPRESSION_CALCULATE:
    if (expression_compares_quickly(expression))
      return compute_truth(g, expression, wanted);
    return compute_calculation(g, expression, wanted);
  case EXPRESSION_MOVE:
  case EXPRESSION_GAP:
    return compute_pointer_sum(g, expression, wanted);
  case EXPRESSION_NOT:
  case EXPRESSION_AND:
  case EXPRESSION_OR:
    return compute_truth(g, expression, wanted);
  case EXPRESSION_CHOICE:
    return compute_choice(g, expression, wanted);
  case EXPRESSION_SEQUENCE:
    compute_and_discard(g, expression->left);
    return compute(g, expression->right, wanted);
  case EXPRESSION_ASSIGN:
    return compute_assignment(g, expression, wanted);
  case EXPRESSION_UPDATE:
    return compute_update(g, expression, wanted);
  case EXPRESSION_CALL:
    return compute_call(g, expression, wanted);
  default: {
    Place place = place_of(g, expression);
    return noted_load(g, &place, wanted, false);
  }
  }
}

Slot compute(Generator *g, Expression *expression, Slot wanted)
{
  if (expression->held && !expression->is_constant)
    return expression->held;
  Slot value = compute_by_kind(g, expression, wanted);
  if (g->tells_acts && wanted != SLOT_DISCARDED)
    note_value(g, expression, value);
  return value;
}

void compute_and_discard(Generator *g, Expression *expression)
{
  /* (void)x does not read x, and there is nothing to read in a function. */
  Slot mark = g->next_temporary;
  if (expression->type->kind == TYPE_FUNCTION && expression->kind == EXPRESSION_TARGET)
    compute_and_discard(g, expression->left);
  else if (expression->kind != EXPRESSION_VARIABLE && expression->kind != EXPRESSION_FUNCTION)
    compute(g, expression, SLOT_DISCARDED);
  g->next_temporary = mark;
}
