/* Expressions that choose: a condition becomes jumps, and has a value only if one is asked for. */
#include "language/generating/generator.h"

bool expression_compares_quickly(const Expression *expression)
{
  if (expression->kind != EXPRESSION_CALCULATE || !operator_compares(expression->operation))
    return false;
  TypeKind kind = expression->left->type->kind;
  return kind == TYPE_INT || kind_is_real(kind) ||
         (kind == TYPE_UNSIGNED && expression->operation >= OPERATOR_EQUAL);
}

static void swap_operands(Instruction *jump)
{
  Slot first = jump->b;
  jump->b = jump->c;
  jump->c = first;
}

/* With NaN, "not less" is not the same as "at least", so reals have jumps for both. */
static void choose_jump(Instruction *jump, Operator operation, bool is_real, bool when)
{
  if (operation >= OPERATOR_EQUAL) {
    bool if_equal = (operation == OPERATOR_EQUAL) == when;
    if (is_real)
      jump->op = if_equal ? OP_JUMP_EQUAL_REAL : OP_JUMP_UNEQUAL_REAL;
    else
      jump->op = if_equal ? OP_JUMP_EQUAL_INT : OP_JUMP_UNEQUAL_INT;
    return;
  }

  bool is_strict = operation == OPERATOR_LESS || operation == OPERATOR_MORE;
  if (operation == OPERATOR_MORE || operation == OPERATOR_AT_LEAST)
    swap_operands(jump);
  if (is_real && when) {
    jump->op = is_strict ? OP_JUMP_LESS_REAL : OP_JUMP_AT_MOST_REAL;
  } else if (is_real) {
    jump->op = is_strict ? OP_JUMP_NOT_LESS_REAL : OP_JUMP_NOT_AT_MOST_REAL;
  } else {
    if (!when)
      swap_operands(jump);
    jump->op = is_strict == when ? OP_JUMP_LESS_INT : OP_JUMP_AT_MOST_INT;
  }
}

static void branch_on_value(Generator *g, Expression *test, bool when, Label *label, bool is_seen)
{
  Slot mark = g->next_temporary;
  Instruction jump = {.c = SLOT_ZERO};
  TypeKind kind = slot_kind(test->type->kind);
  if (expression_compares_quickly(test) && !is_seen) {
    compute_pair(g, test->left, test->right, &jump);
    choose_jump(&jump, test->operation, kind_is_real(test->left->type->kind), when);
  } else {
    jump.b = compute(g, test, ANYWHERE);
    if (kind != TYPE_DOUBLE && kind_size(kind) == 8) {
      Instruction convert = {
        .op = OP_CONVERT, .a = temporary(g), .b = jump.b, .k = kind, .m = TYPE_BOOL};
      emit(g, test, convert);
      jump.b = convert.a;
    }
    choose_jump(&jump, OPERATOR_UNEQUAL, kind == TYPE_DOUBLE, when);
  }
  emit_jump(g, test, jump, label);
  g->next_temporary = mark;
}

static void branch_on_parts(Generator *g, Expression *test, bool when, Label *label)
{
  if (test->is_constant) {
    if (value_is_true(test->value, test->type->kind) == when)
      emit_jump(g, test, (Instruction){.op = OP_JUMP}, label);
  } else if (test->kind == EXPRESSION_NOT) {
    branch(g, test->left, !when, label);
  } else if (test->kind == EXPRESSION_AND || test->kind == EXPRESSION_OR) {
    bool decisive = test->kind == EXPRESSION_OR;
    Label past = {0};
    branch(g, test->left, decisive, decisive == when ? label : &past);
    guint doubt = doubt_begin(g);
    branch(g, test->right, when, label);
    doubt_end(g, doubt);
    label_place(g, &past);
  } else {
    branch_on_value(g, test, when, label, false);
  }
}

/* To be seen, a condition has to have a value. */
void branch(Generator *g, Expression *test, bool when, Label *label)
{
  if (g->tells_acts && !test->is_constant)
    branch_on_value(g, test, when, label, true);
  else
    branch_on_parts(g, test, when, label);
}

Slot compute_truth(Generator *g, Expression *test, Slot wanted)
{
  Label is_false = {0};
  Label end = {0};
  branch_on_parts(g, test, false, &is_false);
  Slot result = wanted_or_temporary(g, wanted);
  emit_move(g, test, result, SLOT_ONE);
  emit_jump(g, test, (Instruction){.op = OP_JUMP}, &end);
  label_place(g, &is_false);
  emit_move(g, test, result, SLOT_ZERO);
  label_place(g, &end);
  return result;
}

static void compute_side(Generator *g, const Expression *choice, Expression *side, Slot result)
{
  guint doubt = doubt_begin(g);
  if (choice->type->kind == TYPE_VOID || result == SLOT_DISCARDED)
    compute_and_discard(g, side);
  else
    compute_into(g, side, result);
  doubt_end(g, doubt);
}

Slot compute_choice(Generator *g, Expression *choice, Slot wanted)
{
  Label otherwise = {0};
  Label end = {0};
  branch(g, choice->condition, false, &otherwise);
  Slot result = wanted_or_temporary(g, wanted);
  compute_side(g, choice, choice->left, result);
  emit_jump(g, choice, (Instruction){.op = OP_JUMP}, &end);
  label_place(g, &otherwise);
  compute_side(g, choice, choice->right, result);
  label_place(g, &end);
  return result;
}
