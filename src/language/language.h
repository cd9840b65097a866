/* Reads learners' C, explains its mistakes, and runs it with every operation checked.
 * It knows no games: a Dialect says what else is on offer. See docs/contributors/interpreter.md.
 *
 * A Program never changes once it is compiled, so any number of threads may run it at once. */
#pragma once

#include "language/remark.h"
#include "language/running/native.h"
#include "language/type.h"
#include "language/witness.h"

enum {
  MAX_SOURCE_BYTES = 512 << 10,
  MAX_SHARED_BYTES = 4 << 10,
  MAX_KEPT_BYTES = 256 << 10,
  MAX_ENTRIES = 24,
  MAX_WARNINGS = 8,
  /* A program that is followed has at most this many instructions for each of its own. */
  COST_OF_FOLLOWING = 10,
};

typedef struct Program Program;

/* A function that the host will call: `void name(void)`, or `void name(Shared *game)`. */
typedef struct {
  const char *name;
  bool is_required;
  bool only_reads; /* it may change no global or static */
} EntryPoint;

/* A part of the shared struct that a program may read but not change. */
typedef struct {
  size_t offset, size;
  const char *name;
  bool is_input; /* otherwise it is a setting */
} Lock;

typedef struct {
  /* Declarations that every program starts with, after the standard ones. */
  const char *header;
  const char *header_name; /* an #include of this file is passed over */
  /* The header's functions that have no body, up to a row with no name. They outlive programs. */
  const Native *natives;
  const struct Vocabulary *vocabulary; /* see vocabulary.h; or NULL */
  const char *shared_type;             /* the header's struct that entries get, or NULL */
  const Lock *locks;
  int lock_count;
  EntryPoint entries[MAX_ENTRIES];
  size_t source_limit, kept_limit;
  /* A `const` number at the top level is kept with the variables, where the host may change it,
   * unless C needs it fixed. A constant that is made from sliders follows them. */
  bool has_sliders;
  /* If it has a size: the program is stopped when it changes these bytes of the kept block. */
  Lock tripwire;
  GArray *seams;    /* of Seam, in order, if the text was joined from several; or NULL */
  bool is_followed; /* the program can tell a witness what it does, and is slower */
} Dialect;

/* Compiling stops at the first mistake. Warnings do not stop it. */
typedef struct {
  Remark mistake; /* its line is 0 when there is none */
  int warning_count;
  Remark warnings[MAX_WARNINGS];
} Remarks;

/* NULL when there is a mistake. The program does not refer to the source or the dialect. */
Program *program_compile(const Dialect *dialect, const char *source, Remarks *remarks);
void program_free(Program *program);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Program, program_free)

/* The line on which this entry of the dialect is defined, or 0. */
int program_entry_line(const Program *program, int entry);

/* Whether the program's own text names this field of a struct of the header. */
bool program_uses_field(const Program *program, const char *type, const char *field);

/* Of a program that is followed: an array of Deed, in the order of the text. */
const GArray *program_deeds(const Program *program);

/* Of such a program too: whether any assignment could reach this byte of the shared struct.
 * It does not see what a native writes, nor what is written through a cast. */
bool program_may_assign(const Program *program, size_t offset);

void program_each_shared_number(const Program *program, NumberVisitor visit, void *data);

/* A program's global and static variables are one block of bytes, which the host keeps. */
size_t program_kept_size(const Program *program);
const void *program_kept_at_start(const Program *program);

/* The letters that a `char *` in the kept block points to, if they are there or are constant, and
 * otherwise NULL. They need not end in a zero. */
const char *program_text_at(const Program *program, const void *kept, Value pointer,
                            size_t *length);

/* Gives every variable in `kept` its first value, given the sliders that are there. */
bool program_begin(const Program *program, void *kept, Remark *fault);
/* After a slider has changed: works out again the constants that follow sliders. */
bool program_follow_sliders(const Program *program, void *kept, Remark *fault);

typedef struct {
  const char *name;
  const Type *type;
  size_t offset; /* in the kept block, if it is kept */
  bool is_kept, is_const, is_slider;
  int line;
  Span name_span, value_span; /* what follows its "=", or empty */
} Variable;

typedef struct {
  const char *name;
  Span span; /* from its first word to its closing brace */
  int line;
  bool is_plain; /* void f(void) */
} Definition;

typedef struct {
  const char *caller, *callee; /* outside every function, the caller is "" */
  bool is_own;                 /* the callee is the program's, and not the library's */
  Span span;
  bool first_is_fixed; /* its first argument is a whole number that is known when compiling */
  int first;
} WrittenCall;

/* What the program's own text has, in its order: arrays of the Variables at its top level, of the
 * Definitions of its functions, and of a WrittenCall for each call by name. */
const GArray *program_variables(const Program *program);
const GArray *program_definitions(const Program *program);
const GArray *program_calls(const Program *program);

/* A number at the top level of a program, or inside a struct or an array there. */
typedef struct {
  const char *name; /* as C spells it: "rocks[2].y" */
  TypeKind kind;
  bool is_kept, is_const, is_slider;
  size_t offset;   /* in the kept block, if it is kept */
  Value value;     /* at the start */
  int declared_at; /* an offset in the text */
} Global;

/* The global's name is then `name` itself. */
bool program_find_global(const Program *program, const char *name, Global *global);

/* In the order of the text. `global` lasts only for that call. */
void program_each_global(const Program *program, void (*visit)(const Global *global, void *data),
                         void *data);

typedef struct {
  int entry;
  void *shared, *kept; /* both are left as they were if the call fails */
  gint64 *budget;      /* in instructions; what the call uses is taken from it */
  void *host;          /* for the dialect's natives */
  void (*print)(void *host, const char *text, size_t length);
  int most_prints;  /* lines that it may print; 0 for no limit */
  Witness *witness; /* for a program that is followed, or NULL */
} Invocation;

/* Calls an entry, if the program has it. On failure, `fault` says where and why. */
bool program_run(const Program *program, const Invocation *invocation, Remark *fault);
