/* A compiled program, as the language's own files see it. */
#pragma once

#include "language/arena.h"
#include "language/bytecode.h"
#include "language/language.h"

struct Program {
  guint serial; /* no other program has it */
  Source source;
  Arena arena; /* has the tree */

  Symbol *statics;
  GPtrArray *header_records;
  const Type *shared_type;
  Lock *locks;
  int lock_count;
  Symbol *entries[MAX_ENTRIES];
  bool is_followed;
  GArray *deeds;

  GArray *code; /* of Instruction; an entry is called from the first, and returns to the second */
  GPtrArray *sites;     /* the Expression that each instruction is for */
  guint32 set_up;       /* where the code starts that gives statics their first values */
  GPtrArray *functions; /* of Symbol, by number */
  Native *natives;      /* by the same numbers */
  guint32 extents[MAX_EXTENTS];
  guint extent_count, shared_extent;

  /* What memory holds at the start. The kept bytes, if any, end in a count of generations. */
  GByteArray *kept, *constants, *numbers;
};

static inline const Instruction *program_code(const Program *program)
{
  return &g_array_index(program->code, Instruction, 0);
}

static inline const Function *program_function(const Program *program, guint number)
{
  return ((const Symbol *)program->functions->pdata[number])->function;
}

static inline size_t program_shared_size(const Program *program)
{
  return program->shared_type ? (size_t)type_size(program->shared_type) : 0;
}
