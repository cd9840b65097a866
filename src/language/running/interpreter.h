/* Runs bytecode. Each thread has one interpreter, with all the memory that a program can use.
 *
 * Every byte that a pointer can reach has a shadow: the generation of the variable that is there,
 * whether it has a value, and whether it may be changed. So one comparison checks a pointer. */
#pragma once

#include "language/program.h"
#include "language/running/costs.h"

#include <setjmp.h>

enum {
  MAX_CALL_DEPTH = 10000,
  MAX_SAVED_BYTES = 2 << 20,

  SHADOW_SET = 0x8000,
  SHADOW_LOCKED = 0x4000,
};

typedef struct Testimony Testimony;

typedef struct {
  _Alignas(SLOT_SIZE) guint8 memory[MEMORY_END];
  guint16 shadow[ADDRESS_MASK + 1 + PADDING];
  const Instruction *callers[MAX_CALL_DEPTH];
  guint8 saved[MAX_SAVED_BYTES];

  guint loaded; /* the serial of the program that memory is set up for */
  guint32 shared_size, kept_size, constants_size;
  bool only_reads; /* all the kept block is locked */

  const Program *program;
  const Native *natives; /* the program's, one step nearer */
  const Invocation *invocation;
  Remark *fault;
  jmp_buf escape;
  int depth;
  guint32 top, saved_size;
  guint32 generation;
  gint64 fuel;
  int lines_printed;
  const Instruction *suspect; /* the outermost loop seen since the fuel ran out */
  int suspect_depth;
  Testimony *testimony; /* while there is a witness */
  GString *text;        /* what was last formatted */
} Interpreter;

void choose_handlers(Instruction *code, guint count);

/* Returns when the function that starts here does. A fault leaves through `escape`. */
void interpret(Interpreter *in, const Instruction *start);

/* Makes a program that has just been generated ready to run, and gives its statics their values. */
bool program_set_up(Program *program, Remark *fault);

static inline const Expression *site_of(const Interpreter *in, const Instruction *at)
{
  return in->program->sites->pdata[at - program_code(in->program)];
}
