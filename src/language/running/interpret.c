/* The loop that runs bytecode.
 *
 * Going from one instruction to the next takes the processor longer than most instructions do. So
 * each handler ends in a jump of its own, which the processor learns to foresee, and the commonest
 * instructions have a handler for every pair of them, which does both with no jump between. */
#include "language/running/instructions.h"

// clang-format off
#define FOR_EACH_FIRST(DO)                                                                         \
  DO(MOVE_4) DO(MOVE_8) DO(ADD_INT) DO(SUBTRACT_INT) DO(MULTIPLY_INT) DO(ADD_REAL)                 \
  DO(SUBTRACT_REAL) DO(MULTIPLY_REAL) DO(ADD_PRODUCT) DO(INT_TO_REAL) DO(OFFSET) DO(MOVE_POINTER)  \
  DO(LOAD_ITEM_4) DO(LOAD_ITEM_8) DO(LOAD_FIELD_8) DO(STORE_FIELD_REAL) DO(ADD_TO_FIELD)           \
  DO(JUMP_LESS_INT) DO(JUMP_AT_MOST_INT) DO(JUMP_NOT_LESS_REAL) DO(JUMP_NOT_AT_MOST_REAL)

#define FOR_EACH_SECOND(DO, first)                                                                 \
  DO(first, MOVE_4) DO(first, MOVE_8) DO(first, ADD_INT) DO(first, SUBTRACT_INT)                   \
  DO(first, ADD_REAL) DO(first, SUBTRACT_REAL) DO(first, MULTIPLY_REAL) DO(first, ADD_PRODUCT)     \
  DO(first, OFFSET) DO(first, LOAD_ITEM_1) DO(first, LOAD_ITEM_4) DO(first, LOAD_ITEM_8)           \
  DO(first, LOAD_FIELD_4) DO(first, LOAD_FIELD_8) DO(first, STORE_ITEM_4)                          \
  DO(first, STORE_FIELD_REAL) DO(first, ADD_TO_FIELD) DO(first, JUMP_LESS_INT)                     \
  DO(first, JUMP_AT_MOST_INT) DO(first, JUMP_UNEQUAL_INT) DO(first, JUMP_NOT_LESS_REAL)            \
  DO(first, CALL) DO(first, RETURN_8)

#define PAIR_NAME(first, second) PAIR_##first##_##second,
#define PAIR_NAMES(first) FOR_EACH_SECOND(PAIR_NAME, first)
enum { LAST_SINGLE = OPCODE_COUNT - 1, FOR_EACH_FIRST(PAIR_NAMES) };

#define PAIR_ROW(first, second) [OP_##first][OP_##second] = PAIR_##first##_##second,
#define PAIR_ROWS(first) FOR_EACH_SECOND(PAIR_ROW, first)
static const guint16 pairs[OPCODE_COUNT][OPCODE_COUNT] = {FOR_EACH_FIRST(PAIR_ROWS)};
// clang-format on

// clang-format off
#define SINGLE_ADDRESS(name) &&name, // NOLINT(bugprone-macro-parentheses): a label takes none
#define PAIR_ADDRESS(first, second) &&first##_##second,
#define PAIR_ADDRESSES(first) FOR_EACH_SECOND(PAIR_ADDRESS, first)

#define SINGLE_HANDLER(name)                                                                       \
  name: at = do_##name(in, at, &fuel); goto *at->handler;
#define PAIR_HANDLER(first, second)                                                                \
  first##_##second:                                                                                \
  next = do_##first(in, at, &fuel);                                                                \
  at = next == at + 1 ? do_##second(in, next, &fuel) : next;                                       \
  goto *at->handler;
#define PAIR_HANDLERS(first) FOR_EACH_SECOND(PAIR_HANDLER, first)

/* Its handlers cannot be named from outside, so it returns their addresses.
 * NOLINTNEXTLINE(readability-function-size): it is a table */
static const void *const *run(Interpreter *in, const Instruction *start)
{
  static const void *const handlers[] = {&&HALT, FOR_EACH_OPCODE(SINGLE_ADDRESS) FOR_EACH_FIRST(PAIR_ADDRESSES)};
  if (!start)
    return handlers;
  push_caller(in, program_code(in->program));
  const Instruction *at = start;
  const Instruction *next = NULL;
  gint64 fuel = in->fuel;
  goto *at->handler;

  FOR_EACH_OPCODE(SINGLE_HANDLER)
  FOR_EACH_FIRST(PAIR_HANDLERS)
HALT:
  in->fuel = fuel;
  return handlers;
}
// clang-format on

void interpret(Interpreter *in, const Instruction *start)
{
  run(in, start);
}

/* The second of a pair keeps a handler of its own, since a jump may land on it. */
void choose_handlers(Instruction *code, guint count)
{
  const void *const *handlers = run(NULL, NULL);
  for (guint i = 0; i < count; i++) {
    guint16 pair = i + 1 < count ? pairs[code[i].op][code[i + 1].op] : 0;
    code[i].handler = handlers[pair ? pair : code[i].op];
  }
}
