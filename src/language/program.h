/* A compiled program, as the language's own files see it. */
#pragma once

#include "language/arena.h"
#include "language/bytecode.h"
#include "language/language.h"

typedef struct {
  guint32 address, size;
} ByteRange;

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
  bool only_reads[MAX_ENTRIES];
  Lock tripwire;
  const char *free_entry; /* the name of the last that may change things */
  bool is_followed;
  GArray *deeds;
  GArray *variables, *definitions, *calls;
  GHashTable *globals;    /* from a name to its Symbol */
  GArray *kept_constants; /* of ByteRange: the sliders, and the constants that follow them */

  GArray *code; /* of Instruction; an entry is called from the first, and returns to the second */
  GPtrArray *sites;      /* the Expression that each instruction is for */
  guint32 set_up;        /* where the code starts that gives statics their first values */
  guint32 follow, begin; /* the same, for the constants that use sliders, and for the variables */
  GPtrArray *functions;  /* of Symbol, by number */
  Native *natives;       /* by the same numbers */
  guint32 extents[MAX_EXTENTS];
  guint extent_count, shared_extent;

  /* What memory holds at the start. The kept bytes, if any, end in a count of generations. */
  GByteArray *kept, *constants, *numbers;
};

static inline bool symbol_is_kept(const Symbol *symbol)
{
  return symbol->is_static &&
         (!type_is_const(symbol->type) || symbol->is_slider || symbol->uses_slider);
}

static inline const Symbol *program_static_at(const Program *program, guint32 address)
{
  for (const Symbol *each = program->statics; each; each = each->next)
    if (each->address && address - each->address < (guint32)type_size(each->type))
      return each;
  return NULL;
}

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
