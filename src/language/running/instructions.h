/* What each instruction does, as a function that returns the next. Only interpret.c includes it. */
#pragma once

#include "language/running/calls.h"
#include "language/running/memory.h"
#include "language/running/testimony.h"

#include <math.h>

typedef union __attribute__((packed, may_alias)) {
  gint8 letter;
  gint32 whole;
  guint32 natural;
  guint64 bits;
  float single;
  double real;
} Cell;

#define AT(address) ((Cell *)(address))
#define INT(slot) AT(in->memory + at->slot)->whole
#define UNSIGNED(slot) AT(in->memory + at->slot)->natural
#define BITS(slot) AT(in->memory + at->slot)->bits
#define REAL(slot) AT(in->memory + at->slot)->real

ALWAYS_INLINE guint32 index_offset(Interpreter *in, const Instruction *at)
{
  if (G_UNLIKELY(UNSIGNED(b) >= at->m))
    fault_index(in, at);
  return UNSIGNED(b) * at->c;
}

ALWAYS_INLINE Cell *item(Interpreter *in, const Instruction *at)
{
  return AT(in->memory + (UNSIGNED(d) + (guint32)at->k + index_offset(in, at)));
}

ALWAYS_INLINE const Cell *through(Interpreter *in, const Instruction *at)
{
  return AT(memory_to_read(in, at, BITS(d), (guint32)at->k + index_offset(in, at)));
}

ALWAYS_INLINE const Cell *field(Interpreter *in, const Instruction *at)
{
  return AT(memory_to_read(in, at, BITS(d), (guint32)at->k));
}

ALWAYS_INLINE void store_through(Interpreter *in, const Instruction *at, guint64 bits, size_t size)
{
  memory_store(in, at, BITS(d), (guint32)at->k + index_offset(in, at), bits, size);
}

ALWAYS_INLINE double finite_only(Interpreter *in, const Instruction *at, double value)
{
  if (G_UNLIKELY(!isfinite(value)))
    fault_not_finite(in, site_of(in, at), value);
  return value;
}

/* Outside the state, any number will do. */
ALWAYS_INLINE double fit_for(Interpreter *in, const Instruction *at, guint32 address, double value)
{
  if (G_UNLIKELY(!isfinite(value)) && address >= SHARED_START && address < CONSTANTS_START)
    fault_not_finite(in, site_of(in, at), value);
  return value;
}

ALWAYS_INLINE guint64 real_bits(Interpreter *in, const Instruction *at, double value)
{
  return (Cell){.real = fit_for(in, at, pointer_address(BITS(d)), value)}.bits;
}

ALWAYS_INLINE void add_to_field(Interpreter *in, const Instruction *at)
{
  guint32 address = (BITS(d) + (guint32)at->k) & ADDRESS_MASK;
  double sum = AT(in->memory + address)->real + REAL(a);
  if (G_LIKELY(memory_is_plain(in, BITS(d), address, sizeof sum) && isfinite(sum)))
    AT(in->memory + address)->real = sum;
  else
    memory_store(in, at, BITS(d), (guint32)at->k, real_bits(in, at, field(in, at)->real + REAL(a)),
                 sizeof sum);
}

ALWAYS_INLINE void check_sum(Interpreter *in, const Instruction *at, bool is_wrong)
{
  if (G_UNLIKELY(is_wrong))
    fault_calculation(in, at);
}

ALWAYS_INLINE gint32 divisor(Interpreter *in, const Instruction *at)
{
  check_sum(in, at, INT(c) <= 0 && (INT(c) == 0 || (INT(c) == -1 && INT(b) == G_MININT32)));
  return INT(c);
}

ALWAYS_INLINE guint32 shift_count(Interpreter *in, const Instruction *at)
{
  check_sum(in, at, UNSIGNED(c) >= 32);
  return UNSIGNED(c);
}

ALWAYS_INLINE gint32 real_to_int(Interpreter *in, const Instruction *at)
{
  if (G_UNLIKELY(!(REAL(b) > G_MININT32 - 1.0 && REAL(b) < G_MAXINT32 + 1.0)))
    fault_conversion(in, at);
  return (gint32)REAL(b);
}

static inline void calculate(Interpreter *in, const Instruction *at)
{
  Operator operation = (Operator)at->k;
  TypeKind kind = (TypeKind)at->m;
  bool right_is_int = operation >= OPERATOR_SHIFT_LEFT && operation <= OPERATOR_NEGATE;
  Value left = value_read(slot_kind(kind), in->memory + at->b);
  Value right = value_read(right_is_int ? TYPE_INT : slot_kind(kind), in->memory + at->c);
  Value result;
  check_sum(in, at, value_calculate(operation, kind, left, right, &result) != TROUBLE_NONE);
  value_write(operator_compares(operation) ? TYPE_INT : slot_kind(kind), in->memory + at->a,
              result);
}

static inline void convert(Interpreter *in, const Instruction *at)
{
  TypeKind from = (TypeKind)at->k;
  Value value = value_read(from, in->memory + at->b);
  if (at->op == OP_TO_INDEX)
    value = value_as_index(value, from);
  else if (!value_convert(value, from, (TypeKind)at->m, &value))
    fault_conversion(in, at);
  value_write(slot_kind((TypeKind)at->m), in->memory + at->a, value);
}

static inline void load(Interpreter *in, const Instruction *at, const Cell *from)
{
  TypeKind kind = site_of(in, at)->type->kind;
  value_write(slot_kind(kind), in->memory + at->a, value_read(kind, from));
}

static inline void store(Interpreter *in, const Instruction *at)
{
  TypeKind kind = site_of(in, at)->type->kind;
  Value value = value_read(slot_kind(kind), in->memory + at->a);
  if (at->op == OP_STORE_ITEM)
    value_write(kind, item(in, at), value);
  else
    store_through(in, at, value.bits, (size_t)kind_size(kind));
}

ALWAYS_INLINE void enter(Interpreter *in, const Instruction *at)
{
  if (G_UNLIKELY(in->top + at->m > STACK_END))
    fault_depth(in, at);
  in->top += at->m;
}

ALWAYS_INLINE void push_caller(Interpreter *in, const Instruction *at)
{
  if (G_UNLIKELY(in->depth == MAX_CALL_DEPTH))
    fault_depth(in, at);
  in->callers[in->depth++] = at;
}

/* A slot is read in halves, since reading all of it just after writing half stalls the processor.
 */
ALWAYS_INLINE guint8 *save_range(Interpreter *in, guint8 *to, Slot first, Slot end)
{
  for (Slot slot = first; slot < end; slot += SLOT_SIZE, to += SLOT_SIZE) {
    const volatile guint32 *halves = (const volatile guint32 *)(in->memory + slot);
    AT(to)->bits = halves[0] | (guint64)halves[1] << 32;
  }
  return to;
}

ALWAYS_INLINE const guint8 *restore_range(Interpreter *in, const guint8 *from, Slot first, Slot end)
{
  for (Slot slot = first; slot < end; slot += SLOT_SIZE, from += SLOT_SIZE)
    *(volatile guint64 *)(in->memory + slot) = AT(from)->bits;
  return from;
}

/* Returns how many bytes it saved. */
ALWAYS_INLINE guint32 slots_save(Interpreter *in, const Instruction *at)
{
  guint32 size = at->b - at->a + at->d - at->c;
  if (G_UNLIKELY(in->saved_size + size > MAX_SAVED_BYTES))
    fault_depth(in, at);
  save_range(in, save_range(in, in->saved + in->saved_size, at->a, at->b), at->c, at->d);
  in->saved_size += size;
  return size;
}

ALWAYS_INLINE void slots_restore(Interpreter *in, const Instruction *at)
{
  in->saved_size -= at->b - at->a + at->d - at->c;
  restore_range(in, restore_range(in, in->saved + in->saved_size, at->a, at->b), at->c, at->d);
}

ALWAYS_INLINE const Native *native_of(const Interpreter *in, const Instruction *at)
{
  return &in->natives[at->k];
}

ALWAYS_INLINE void charge(Interpreter *in, const Instruction *at, gint64 *fuel, gint64 cost)
{
  *fuel -= cost;
  if (G_UNLIKELY(*fuel < 0))
    overdraw(in, at, *fuel);
}

ALWAYS_INLINE const Instruction *jump(Interpreter *in, const Instruction *at, gint64 *fuel)
{
  charge(in, at, fuel, at->m);
  return (const Instruction *)((const char *)at + at->k);
}

// clang-format off
#define INSTRUCTION(name)                                                                          \
  ALWAYS_INLINE const Instruction *do_##name(G_GNUC_UNUSED Interpreter *in, const Instruction *at, \
                                             G_GNUC_UNUSED gint64 *fuel)
#define STEP(name, statements) INSTRUCTION(name) { statements; return at + 1; }
#define JUMP_IF(name, condition) INSTRUCTION(name) { return (condition) ? jump(in, at, fuel) : at + 1; }

// NOLINTBEGIN(readability-non-const-parameter): they all have one signature
STEP(MOVE_4, INT(a) = INT(b))
STEP(MOVE_8, BITS(a) = BITS(b))
STEP(KEEP_REAL, REAL(a) = finite_only(in, at, REAL(b)))
STEP(CHECK_FLAG, if (G_UNLIKELY(!INT(b))) fault_unset(in, site_of(in, at)))

STEP(ADD_INT, gint32 result; check_sum(in, at, __builtin_add_overflow(INT(b), INT(c), &result)); INT(a) = result)
STEP(SUBTRACT_INT, gint32 result; check_sum(in, at, __builtin_sub_overflow(INT(b), INT(c), &result)); INT(a) = result)
STEP(MULTIPLY_INT, gint32 result; check_sum(in, at, __builtin_mul_overflow(INT(b), INT(c), &result)); INT(a) = result)
STEP(DIVIDE_INT, INT(a) = INT(b) / divisor(in, at))
STEP(REMAINDER_INT, INT(a) = INT(b) % divisor(in, at))
STEP(ADD_UNSIGNED, UNSIGNED(a) = UNSIGNED(b) + UNSIGNED(c))
STEP(SUBTRACT_UNSIGNED, UNSIGNED(a) = UNSIGNED(b) - UNSIGNED(c))
STEP(MULTIPLY_UNSIGNED, UNSIGNED(a) = UNSIGNED(b) * UNSIGNED(c))
STEP(REMAINDER_UNSIGNED, check_sum(in, at, UNSIGNED(c) == 0); UNSIGNED(a) = UNSIGNED(b) % UNSIGNED(c))
STEP(AND_4, UNSIGNED(a) = UNSIGNED(b) & UNSIGNED(c))
STEP(OR_4, UNSIGNED(a) = UNSIGNED(b) | UNSIGNED(c))
STEP(XOR_4, UNSIGNED(a) = UNSIGNED(b) ^ UNSIGNED(c))
STEP(SHIFT_LEFT_UNSIGNED, UNSIGNED(a) = UNSIGNED(b) << shift_count(in, at))
STEP(SHIFT_RIGHT_UNSIGNED, UNSIGNED(a) = UNSIGNED(b) >> shift_count(in, at))
STEP(SHIFT_RIGHT_INT, INT(a) = INT(b) >> shift_count(in, at))
STEP(ADD_REAL, REAL(a) = REAL(b) + REAL(c))
STEP(SUBTRACT_REAL, REAL(a) = REAL(b) - REAL(c))
STEP(MULTIPLY_REAL, REAL(a) = REAL(b) * REAL(c))
STEP(DIVIDE_REAL, REAL(a) = REAL(b) / REAL(c))
STEP(NEGATE_REAL, REAL(a) = -REAL(b))
STEP(ADD_FLOAT, REAL(a) = (float)(REAL(b) + REAL(c)))
STEP(SUBTRACT_FLOAT, REAL(a) = (float)(REAL(b) - REAL(c)))
STEP(MULTIPLY_FLOAT, REAL(a) = (float)(REAL(b) * REAL(c)))
STEP(DIVIDE_FLOAT, REAL(a) = (float)(REAL(b) / REAL(c)))
STEP(ADD_KEPT, REAL(a) = finite_only(in, at, REAL(b) + REAL(c)))
STEP(ADD_PRODUCT, REAL(a) = REAL(d) + REAL(b) * REAL(c))
STEP(SUBTRACT_PRODUCT, REAL(a) = REAL(d) - REAL(b) * REAL(c))
STEP(CALCULATE, *fuel -= COST_OF_GENERAL; calculate(in, at))
STEP(INT_TO_REAL, REAL(a) = INT(b))
STEP(REAL_TO_INT, INT(a) = real_to_int(in, at))
STEP(REAL_TO_FLOAT, REAL(a) = (float)REAL(b))
STEP(CONVERT, *fuel -= COST_OF_GENERAL; convert(in, at))
STEP(TO_INDEX, *fuel -= COST_OF_GENERAL; convert(in, at))

JUMP_IF(JUMP, true)
JUMP_IF(JUMP_LESS_INT, INT(b) < INT(c))
JUMP_IF(JUMP_AT_MOST_INT, INT(b) <= INT(c))
JUMP_IF(JUMP_EQUAL_INT, INT(b) == INT(c))
JUMP_IF(JUMP_UNEQUAL_INT, INT(b) != INT(c))
JUMP_IF(JUMP_LESS_REAL, REAL(b) < REAL(c))
JUMP_IF(JUMP_AT_MOST_REAL, REAL(b) <= REAL(c))
JUMP_IF(JUMP_EQUAL_REAL, REAL(b) == REAL(c))
JUMP_IF(JUMP_NOT_LESS_REAL, !(REAL(b) < REAL(c)))
JUMP_IF(JUMP_NOT_AT_MOST_REAL, !(REAL(b) <= REAL(c)))
JUMP_IF(JUMP_UNEQUAL_REAL, REAL(b) != REAL(c))

STEP(LOAD_ITEM_1, INT(a) = (gint32)item(in, at)->letter)
STEP(LOAD_ITEM_4, INT(a) = item(in, at)->whole)
STEP(LOAD_ITEM_8, BITS(a) = item(in, at)->bits)
STEP(LOAD_ITEM_FLOAT, REAL(a) = item(in, at)->single)
STEP(LOAD_THROUGH_1, INT(a) = (gint32)through(in, at)->letter)
STEP(LOAD_THROUGH_4, INT(a) = through(in, at)->whole)
STEP(LOAD_THROUGH_8, BITS(a) = through(in, at)->bits)
STEP(LOAD_THROUGH_FLOAT, REAL(a) = through(in, at)->single)
STEP(LOAD_FIELD_4, INT(a) = field(in, at)->whole)
STEP(LOAD_FIELD_8, BITS(a) = field(in, at)->bits)
STEP(LOAD_ITEM, *fuel -= COST_OF_GENERAL; load(in, at, item(in, at)))
STEP(LOAD_THROUGH, *fuel -= COST_OF_GENERAL; load(in, at, through(in, at)))
STEP(STORE_ITEM_1, item(in, at)->letter = (gint8)INT(a))
STEP(STORE_ITEM_4, item(in, at)->whole = INT(a))
STEP(STORE_ITEM_REAL, item(in, at)->real = finite_only(in, at, REAL(a)))
STEP(STORE_ITEM_FLOAT, item(in, at)->single = (float)fit_for(in, at, (guint32)at->k, REAL(a)))
STEP(STORE_THROUGH_1, store_through(in, at, UNSIGNED(a), 1))
STEP(STORE_THROUGH_4, store_through(in, at, UNSIGNED(a), 4))
STEP(STORE_THROUGH_REAL, store_through(in, at, real_bits(in, at, REAL(a)), 8))
STEP(STORE_THROUGH_FLOAT, store_through(in, at, (Cell){.single = (float)fit_for(in, at, pointer_address(BITS(d)), REAL(a))}.natural, 4))
STEP(STORE_FIELD_4, memory_store(in, at, BITS(d), (guint32)at->k, UNSIGNED(a), 4))
STEP(STORE_FIELD_REAL, memory_store(in, at, BITS(d), (guint32)at->k, real_bits(in, at, REAL(a)), 8))
STEP(STORE_ITEM, *fuel -= COST_OF_GENERAL; store(in, at))
STEP(STORE_THROUGH, *fuel -= COST_OF_GENERAL; store(in, at))
STEP(ADD_TO_ITEM, Cell *cell = item(in, at); cell->real = finite_only(in, at, cell->real + REAL(a)))
STEP(ADD_TO_FIELD, add_to_field(in, at))

STEP(OFFSET, BITS(a) = BITS(d) + index_offset(in, at))
STEP(POINT_TO, BITS(a) = memory_point_to(in, at, BITS(d)))
STEP(MOVE_POINTER, BITS(a) = memory_move(in, at, BITS(d), INT(b)))
STEP(REFIT, BITS(a) = memory_refit(in, BITS(d), at->c))
STEP(POINTER_GAP, BITS(a) = (guint64)(((gint64)pointer_address(BITS(b)) - pointer_address(BITS(c))) / at->k))
STEP(COPY, charge(in, at, fuel, at->m / BYTES_PER_COST + memory_copy(in, at, BITS(a), BITS(b)) * (COST_OF_COPY + at->m)))
STEP(CLEAR, charge(in, at, fuel, COST_OF_COPY + at->m); memory_clear(in, at, BITS(a)))

STEP(ENTER, enter(in, at))
STEP(LEAVE, charge(in, at, fuel, at->m / BYTES_PER_COST); in->top -= at->m; memory_mark(in, in->top, at->m, 0))
STEP(DECLARE, charge(in, at, fuel, COST_OF_GENERAL + at->m / BYTES_PER_COST); BITS(a) = memory_declare(in, at))
STEP(FORGET, charge(in, at, fuel, at->m / BYTES_PER_COST); memory_mark(in, in->top - (guint32)at->k, at->m, 0))
STEP(SAVE, charge(in, at, fuel, slots_save(in, at) / BYTES_PER_COST))
STEP(RESTORE, slots_restore(in, at))
STEP(CALL_NATIVE, charge(in, at, fuel, native_call(in, at, native_of(in, at))))
STEP(CALL_OF_ONE, *fuel -= COST_OF_MATHS; REAL(a) = native_of(in, at)->of_one(REAL(b)))
STEP(CALL_OF_TWO, *fuel -= COST_OF_MATHS; REAL(a) = native_of(in, at)->of_two(REAL(b), REAL(c)))
STEP(SQUARE_ROOT, *fuel -= COST_OF_GENERAL; REAL(a) = sqrt(REAL(b)))
STEP(ABSOLUTE, REAL(a) = fabs(REAL(b)))
STEP(REMAINDER_REAL, charge(in, at, fuel, cost_of_fmod(REAL(b), REAL(c))); REAL(a) = fmod(REAL(b), REAL(c)))

STEP(BEGIN_ACT, testimony_take(in, at))
STEP(END_ACT, testimony_take(in, at))
STEP(AIM, testimony_take(in, at))
STEP(SEE, testimony_take(in, at))
STEP(WILL_WRITE, testimony_take(in, at))
STEP(WROTE, testimony_take(in, at))

/* These go back to the call, and so `a` is the call's. */
STEP(RETURN, at = in->callers[--in->depth])
STEP(RETURN_4, gint32 result = INT(b); at = in->callers[--in->depth]; INT(a) = result)
STEP(RETURN_8, guint64 result = BITS(b); at = in->callers[--in->depth]; BITS(a) = result)
// clang-format on

INSTRUCTION(RETURN_NOTHING)
{
  if (in->callers[in->depth - 1]->a != SLOT_DISCARDED)
    fault_no_result(in, at);
  return do_RETURN(in, at, fuel);
}

INSTRUCTION(CALL)
{
  push_caller(in, at);
  return jump(in, at, fuel);
}

INSTRUCTION(CALL_POINTER)
{
  const Function *callee = function_pointed_to(in, at);
  charge(in, at, fuel, COST_OF_COPY + callee->length);
  if (callee->native) {
    charge(in, at, fuel, native_call(in, at, callee->native));
    return at + 1;
  }
  push_caller(in, at);
  return program_code(in->program) + callee->start;
}
// NOLINTEND(readability-non-const-parameter)
