/* Calls. Arguments are worked out from left to right, straight into the callee's slots if nothing
 * can disturb them there. */
#include "language/generating/generator.h"

enum {
  /* Past this many calls in a chain, it is quicker to assume the worst. */
  DEEPEST_CHAIN_FOLLOWED = 200,
  /* In expressions. A function this small takes less time than calling it does. */
  HEAVIEST_INLINED = 60,
};

static Recursion recursion_of(Function *function, int depth)
{
  if (function->recursion != RECURSION_UNKNOWN)
    return function->recursion;
  function->recursion = RECURSION_POSSIBLE;
  if (function->calls_pointers || depth > DEEPEST_CHAIN_FOLLOWED)
    return RECURSION_POSSIBLE;
  function->weight = function->expression_count;
  for (const Callee *callee = function->callees; callee; callee = callee->next) {
    if (recursion_of(callee->symbol->function, depth + 1) == RECURSION_POSSIBLE)
      return RECURSION_POSSIBLE;
    function->weight =
      MIN(function->weight + callee->symbol->function->weight, HEAVIEST_INLINED + 1);
  }
  return function->recursion = RECURSION_NEVER;
}

static Slot compute_maths(Generator *g, Expression *call, const Function *function, Slot wanted)
{
  const Native *native = function->native;
  Slot mark = g->next_temporary;
  Instruction maths = {.op = native->of_one ? OP_CALL_OF_ONE : OP_CALL_OF_TWO,
                       .k = function->number};
  if (native->of_one)
    maths.b = compute(g, call->arguments[0], ANYWHERE);
  else
    compute_pair(g, call->arguments[0], call->arguments[1], &maths);

  if (g_str_equal(native->name, "sqrt"))
    maths.op = OP_SQUARE_ROOT;
  else if (g_str_equal(native->name, "fabs"))
    maths.op = OP_ABSOLUTE;
  else if (g_str_equal(native->name, "fmod"))
    maths.op = OP_REMAINDER_REAL;
  g->next_temporary = mark;
  maths.a = wanted_or_temporary(g, wanted);
  emit(g, call, maths);
  return maths.a;
}

/* Leaves each argument in `values`: where it belongs, or else in a slot that stays as it is until
 * the argument is moved there. */
static void compute_arguments(Generator *g, const Expression *call, Slot first, bool may_recurse,
                              Slot *values)
{
  int last_with_effects = 0;
  for (int i = 0; i < call->argument_count; i++)
    if (call->arguments[i]->has_effects)
      last_with_effects = i;

  for (int i = 0; i < call->argument_count; i++) {
    Expression *argument = call->arguments[i];
    Slot own = first + (Slot)i * SLOT_SIZE;
    if (i >= last_with_effects && !may_recurse) {
      compute_into(g, argument, values[i] = own);
      continue;
    }
    values[i] = compute(g, argument, ANYWHERE);
    bool is_overwritten_first = values[i] >= first && values[i] < own;
    if (i < last_with_effects || is_overwritten_first)
      values[i] = pinned(g, values[i], argument->type->kind);
  }
}

/* A fault in the library is blamed on the learner's call, so that one has to be a real call. */
static bool can_be_inlined(const Generator *g, const Symbol *symbol)
{
  Function *function = symbol->function;
  const Type *result = symbol->type->inner;
  return g->function && !g->program->is_followed && function->body &&
         source_is_own(g->c->source, symbol->span) &&
         recursion_of(function, 0) == RECURSION_NEVER && function->weight <= HEAVIEST_INLINED &&
         function->frame_size == 0 && !function->has_labels && !function->is_watched &&
         (result->kind == TYPE_VOID || (type_is_scalar(result) && !function->body->completes));
}

/* A parameter that is never changed needs no slot: it is its argument's, if that cannot change. */
static Slot compute_in_place(Generator *g, const Expression *call, const Function *callee,
                             Slot wanted)
{
  bool is_void = call->type->kind == TYPE_VOID;
  Slot result = is_void ? SLOT_DISCARDED : wanted_or_temporary(g, wanted);
  Slot mark = g->next_temporary;
  bool has_effects = false;
  for (int i = 0; i < call->argument_count; i++)
    has_effects |= call->arguments[i]->has_effects;

  Slot values[MAX_PARAMETERS] = {0};
  for (int i = 0; i < call->argument_count; i++) {
    values[i] = compute(g, call->arguments[i], ANYWHERE);
    if (has_effects || values[i] < SLOT_DISCARDED)
      values[i] = pinned(g, values[i], call->arguments[i]->type->kind);
  }

  Symbol *parameter = callee->variables;
  for (int i = 0; i < call->argument_count; i++, parameter = parameter->next) {
    if (parameter->is_changed)
      emit_move(g, call->arguments[i], parameter->slot, values[i]);
    else
      parameter->slot = values[i];
  }
  generate_in_place(g, callee, result);
  parameter = callee->variables;
  for (int i = 0; i < call->argument_count; i++, parameter = parameter->next)
    parameter->slot = callee->slots + (Slot)i * SLOT_SIZE;
  g->next_temporary = mark;
  return result;
}

Slot compute_call(Generator *g, Expression *call, Slot wanted)
{
  Symbol *symbol = expression_callee(call);
  Function *callee = symbol ? function_prepare(g, symbol) : NULL;
  if (callee && callee->native && !callee->native->call)
    return compute_maths(g, call, callee, wanted);
  if (callee && can_be_inlined(g, symbol))
    return compute_in_place(g, call, callee, wanted);

  Slot mark = g->next_temporary;
  Instruction invoke = {.op = OP_CALL_POINTER};
  if (callee)
    invoke = (Instruction){.op = callee->native ? OP_CALL_NATIVE : OP_CALL, .k = callee->number};
  else
    invoke.b = pinned(g, compute(g, call->left, ANYWHERE), TYPE_POINTER);
  bool may_recurse = !callee || recursion_of(callee, 0) == RECURSION_POSSIBLE;
  Slot first = invoke.op == OP_CALL ? callee->slots : SLOT_ARGUMENTS;
  Slot values[MAX_PARAMETERS];
  compute_arguments(g, call, first, may_recurse, values);
  if (call->symbol)
    variable_make_room(g, call->symbol, false);

  const Function *caller = g->function ? g->function->function : NULL;
  Instruction save = {.op = OP_SAVE, .c = g->first_temporary, .d = mark};
  if (may_recurse && caller) {
    save.a = caller->slots;
    save.b = caller->slots_end;
    emit(g, call, save);
  }
  for (int i = 0; i < call->argument_count; i++)
    emit_move(g, call->arguments[i], first + (Slot)i * SLOT_SIZE, values[i]);
  if (call->symbol)
    emit_move(g, call, first + (Slot)call->argument_count * SLOT_SIZE, call->symbol->slot);

  g->next_temporary = mark;
  bool is_discarded = wanted == SLOT_DISCARDED || call->type->kind == TYPE_VOID;
  Slot result = is_discarded ? SLOT_DISCARDED : wanted_or_temporary(g, wanted);
  invoke.a = may_recurse && !is_discarded ? SLOT_RESULT : result;
  emit(g, call, invoke);
  if (may_recurse && caller) {
    save.op = OP_RESTORE;
    emit(g, call, save);
  }
  emit_move(g, call, result, invoke.a);
  return result;
}
