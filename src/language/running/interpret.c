/* The loop that runs bytecode. bytecode.h says what each instruction means. */
#include "language/running/calls.h"
#include "language/running/memory.h"

#include <math.h>

/* What takes longer than a plain instruction costs more, so that a budget is also a bound on time.
 */
enum {
  COST_OF_GENERAL = 4,
  COST_OF_MATHS = 15,
  COST_OF_COPY = 12,
  BYTES_PER_COST = 4,
};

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

ALWAYS_INLINE void check_sum(Interpreter *in, const Instruction *at, bool is_wrong)
{
  if (G_UNLIKELY(is_wrong))
    fault_calculation(in, at);
}

ALWAYS_INLINE gint32 int_only(Interpreter *in, const Instruction *at, gint64 result)
{
  check_sum(in, at, result != (gint32)result);
  return (gint32)result;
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

static void calculate(Interpreter *in, const Instruction *at)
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

static void convert(Interpreter *in, const Instruction *at)
{
  TypeKind from = (TypeKind)at->k;
  Value value = value_read(from, in->memory + at->b);
  if (at->op == OP_TO_INDEX)
    value = value_as_index(value, from);
  else if (!value_convert(value, from, (TypeKind)at->m, &value))
    fault_conversion(in, at);
  value_write(slot_kind((TypeKind)at->m), in->memory + at->a, value);
}

static void load(Interpreter *in, const Instruction *at, const Cell *from)
{
  TypeKind kind = site_of(in, at)->type->kind;
  value_write(slot_kind(kind), in->memory + at->a, value_read(kind, from));
}

static void store(Interpreter *in, const Instruction *at)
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

ALWAYS_INLINE const Native *native_of(const Interpreter *in, const Instruction *at)
{
  return program_function(in->program, (guint)at->k)->native;
}

/* Each handler ends in a jump of its own to the next, which the processor learns to foresee. */
// clang-format off
#define HANDLER(name) [OP_##name] = &&name,
#define NEXT goto *handlers[(++at)->op]
#define GO_TO(next) goto *handlers[(at = (next))->op]
#define CHARGE(cost) if (G_UNLIKELY((fuel -= (cost)) < 0)) overdraw(in, at, fuel)
#define JUMP_IF(condition) if (condition) { CHARGE(at->m); GO_TO(at + at->k); } NEXT

// NOLINTNEXTLINE(readability-function-size): it is a table, with a row for each instruction
void interpret(Interpreter *in, const Instruction *start)
{
  static const void *const handlers[] = {FOR_EACH_OPCODE(HANDLER)};
  const Instruction *at = program_code(in->program);
  gint64 fuel = in->fuel;
  push_caller(in, at);
  GO_TO(start);

HALT:       in->fuel = fuel; return;
MOVE_4:     INT(a) = INT(b); NEXT;
MOVE_8:     BITS(a) = BITS(b); NEXT;
KEEP_REAL:  REAL(a) = finite_only(in, at, REAL(b)); NEXT;
CHECK_FLAG: if (G_UNLIKELY(!INT(b))) fault_unset(in, site_of(in, at));
            NEXT;

ADD_INT:              INT(a) = int_only(in, at, (gint64)INT(b) + INT(c)); NEXT;
SUBTRACT_INT:         INT(a) = int_only(in, at, (gint64)INT(b) - INT(c)); NEXT;
MULTIPLY_INT:         INT(a) = int_only(in, at, (gint64)INT(b) * INT(c)); NEXT;
DIVIDE_INT:           INT(a) = INT(b) / divisor(in, at); NEXT;
REMAINDER_INT:        INT(a) = INT(b) % divisor(in, at); NEXT;
ADD_UNSIGNED:         UNSIGNED(a) = UNSIGNED(b) + UNSIGNED(c); NEXT;
SUBTRACT_UNSIGNED:    UNSIGNED(a) = UNSIGNED(b) - UNSIGNED(c); NEXT;
MULTIPLY_UNSIGNED:    UNSIGNED(a) = UNSIGNED(b) * UNSIGNED(c); NEXT;
REMAINDER_UNSIGNED:   check_sum(in, at, UNSIGNED(c) == 0); UNSIGNED(a) = UNSIGNED(b) % UNSIGNED(c); NEXT;
AND_4:                UNSIGNED(a) = UNSIGNED(b) & UNSIGNED(c); NEXT;
OR_4:                 UNSIGNED(a) = UNSIGNED(b) | UNSIGNED(c); NEXT;
XOR_4:                UNSIGNED(a) = UNSIGNED(b) ^ UNSIGNED(c); NEXT;
SHIFT_LEFT_UNSIGNED:  UNSIGNED(a) = UNSIGNED(b) << shift_count(in, at); NEXT;
SHIFT_RIGHT_UNSIGNED: UNSIGNED(a) = UNSIGNED(b) >> shift_count(in, at); NEXT;
SHIFT_RIGHT_INT:      INT(a) = INT(b) >> shift_count(in, at); NEXT;
ADD_REAL:             REAL(a) = REAL(b) + REAL(c); NEXT;
SUBTRACT_REAL:        REAL(a) = REAL(b) - REAL(c); NEXT;
MULTIPLY_REAL:        REAL(a) = REAL(b) * REAL(c); NEXT;
DIVIDE_REAL:          REAL(a) = REAL(b) / REAL(c); NEXT;
NEGATE_REAL:          REAL(a) = -REAL(b); NEXT;
ADD_FLOAT:            REAL(a) = (float)(REAL(b) + REAL(c)); NEXT;
SUBTRACT_FLOAT:       REAL(a) = (float)(REAL(b) - REAL(c)); NEXT;
MULTIPLY_FLOAT:       REAL(a) = (float)(REAL(b) * REAL(c)); NEXT;
DIVIDE_FLOAT:         REAL(a) = (float)(REAL(b) / REAL(c)); NEXT;
ADD_KEPT:             REAL(a) = finite_only(in, at, REAL(b) + REAL(c)); NEXT;
ADD_PRODUCT:          REAL(a) = REAL(d) + REAL(b) * REAL(c); NEXT;
SUBTRACT_PRODUCT:     REAL(a) = REAL(d) - REAL(b) * REAL(c); NEXT;
CALCULATE:            fuel -= COST_OF_GENERAL; calculate(in, at); NEXT;
INT_TO_REAL:          REAL(a) = INT(b); NEXT;
REAL_TO_INT:          INT(a) = real_to_int(in, at); NEXT;
REAL_TO_FLOAT:        REAL(a) = (float)REAL(b); NEXT;
CONVERT: TO_INDEX:    fuel -= COST_OF_GENERAL; convert(in, at); NEXT;

JUMP:                  JUMP_IF(true);
COUNT_UP:              INT(a) = int_only(in, at, (gint64)INT(b) + INT(c)); at++; JUMP_IF(INT(b) < INT(c));
JUMP_LESS_INT:         JUMP_IF(INT(b) < INT(c));
JUMP_AT_MOST_INT:      JUMP_IF(INT(b) <= INT(c));
JUMP_EQUAL_INT:        JUMP_IF(INT(b) == INT(c));
JUMP_UNEQUAL_INT:      JUMP_IF(INT(b) != INT(c));
JUMP_LESS_REAL:        JUMP_IF(REAL(b) < REAL(c));
JUMP_AT_MOST_REAL:     JUMP_IF(REAL(b) <= REAL(c));
JUMP_EQUAL_REAL:       JUMP_IF(REAL(b) == REAL(c));
JUMP_NOT_LESS_REAL:    JUMP_IF(!(REAL(b) < REAL(c)));
JUMP_NOT_AT_MOST_REAL: JUMP_IF(!(REAL(b) <= REAL(c)));
JUMP_UNEQUAL_REAL:     JUMP_IF(REAL(b) != REAL(c));

LOAD_ITEM_1:         INT(a) = (gint32)item(in, at)->letter; NEXT;
LOAD_ITEM_4:         INT(a) = item(in, at)->whole; NEXT;
LOAD_ITEM_8:         BITS(a) = item(in, at)->bits; NEXT;
LOAD_ITEM_FLOAT:     REAL(a) = item(in, at)->single; NEXT;
LOAD_THROUGH_1:      INT(a) = (gint32)through(in, at)->letter; NEXT;
LOAD_THROUGH_4:      INT(a) = through(in, at)->whole; NEXT;
LOAD_THROUGH_8:      BITS(a) = through(in, at)->bits; NEXT;
LOAD_THROUGH_FLOAT:  REAL(a) = through(in, at)->single; NEXT;
LOAD_FIELD_4:        INT(a) = field(in, at)->whole; NEXT;
LOAD_FIELD_8:        BITS(a) = field(in, at)->bits; NEXT;
LOAD_ITEM:           fuel -= COST_OF_GENERAL; load(in, at, item(in, at)); NEXT;
LOAD_THROUGH:        fuel -= COST_OF_GENERAL; load(in, at, through(in, at)); NEXT;
STORE_ITEM_1:        item(in, at)->letter = (gint8)INT(a); NEXT;
STORE_ITEM_4:        item(in, at)->whole = INT(a); NEXT;
STORE_ITEM_REAL:     item(in, at)->real = finite_only(in, at, REAL(a)); NEXT;
STORE_ITEM_FLOAT:    item(in, at)->single = (float)fit_for(in, at, (guint32)at->k, REAL(a)); NEXT;
STORE_THROUGH_1:     store_through(in, at, UNSIGNED(a), 1); NEXT;
STORE_THROUGH_4:     store_through(in, at, UNSIGNED(a), 4); NEXT;
STORE_THROUGH_REAL:  store_through(in, at, real_bits(in, at, REAL(a)), 8); NEXT;
STORE_THROUGH_FLOAT: store_through(in, at, (Cell){.single = (float)fit_for(in, at, pointer_address(BITS(d)), REAL(a))}.natural, 4); NEXT;
STORE_FIELD_4:       memory_store(in, at, BITS(d), (guint32)at->k, UNSIGNED(a), 4); NEXT;
STORE_FIELD_REAL:    memory_store(in, at, BITS(d), (guint32)at->k, real_bits(in, at, REAL(a)), 8); NEXT;
STORE_ITEM: STORE_THROUGH: fuel -= COST_OF_GENERAL; store(in, at); NEXT;
ADD_TO_ITEM:       { Cell *cell = item(in, at); cell->real = finite_only(in, at, cell->real + REAL(a)); } NEXT;
ADD_TO_FIELD:        memory_store(in, at, BITS(d), (guint32)at->k, real_bits(in, at, field(in, at)->real + REAL(a)), 8); NEXT;

OFFSET:       BITS(a) = BITS(d) + index_offset(in, at); NEXT;
POINT_TO:     BITS(a) = memory_point_to(in, at, BITS(d)); NEXT;
MOVE_POINTER: BITS(a) = memory_move(in, at, BITS(d), INT(b)); NEXT;
REFIT:        BITS(a) = memory_refit(in, BITS(d), at->c); NEXT;
POINTER_GAP:  BITS(a) = (guint64)(((gint64)pointer_address(BITS(b)) - pointer_address(BITS(c))) / at->k); NEXT;
COPY:         CHARGE(COST_OF_COPY + at->m); memory_copy(in, at, BITS(a), BITS(b)); NEXT;
CLEAR:        CHARGE(COST_OF_COPY + at->m); memory_clear(in, at, BITS(a)); NEXT;

ENTER:   enter(in, at); NEXT;
LEAVE:   CHARGE(at->m / BYTES_PER_COST); in->top -= at->m; memory_mark(in, in->top, at->m, 0); NEXT;
DECLARE: CHARGE(COST_OF_GENERAL + at->m / BYTES_PER_COST); BITS(a) = memory_declare(in, at); NEXT;
FORGET:  CHARGE(at->m / BYTES_PER_COST); memory_mark(in, in->top - (guint32)at->k, at->m, 0); NEXT;
SAVE:    CHARGE(slots_save(in, at) / BYTES_PER_COST); NEXT;
RESTORE: slots_restore(in, at); NEXT;
CALL:    CHARGE(at->m); push_caller(in, at); GO_TO(at + at->k);
CALL_POINTER: {
  const Function *callee = function_pointed_to(in, at);
  CHARGE(COST_OF_COPY + callee->length);
  if (callee->native) { CHARGE(native_call(in, at, callee->native)); NEXT; }
  push_caller(in, at);
  GO_TO(program_code(in->program) + callee->start);
}
CALL_NATIVE:    CHARGE(native_call(in, at, native_of(in, at))); NEXT;
CALL_OF_ONE:    fuel -= COST_OF_MATHS; REAL(a) = native_of(in, at)->of_one(REAL(b)); NEXT;
CALL_OF_TWO:    fuel -= COST_OF_MATHS; REAL(a) = native_of(in, at)->of_two(REAL(b), REAL(c)); NEXT;
SQUARE_ROOT:    fuel -= COST_OF_GENERAL; REAL(a) = sqrt(REAL(b)); NEXT;
ABSOLUTE:       REAL(a) = fabs(REAL(b)); NEXT;
REMAINDER_REAL: CHARGE(cost_of_fmod(REAL(b), REAL(c))); REAL(a) = fmod(REAL(b), REAL(c)); NEXT;

RETURN:         at = in->callers[--in->depth]; NEXT;
RETURN_4:     { gint32 result = INT(b); at = in->callers[--in->depth]; INT(a) = result; } NEXT;
RETURN_8:     { guint64 result = BITS(b); at = in->callers[--in->depth]; BITS(a) = result; } NEXT;
RETURN_NOTHING: if (in->callers[in->depth - 1]->a != SLOT_DISCARDED) fault_no_result(in, at);
                at = in->callers[--in->depth]; NEXT;
}
// clang-format on
