/* Compiles a text and runs its `start`, with nothing of Rebote but the language. */
#pragma once

#include "language/language.h"
#include "support/play.h"

#include <string.h>

typedef struct {
  Remarks remarks;
  Remark fault; /* its line is 0 if there was none */
  GString *printed;
} Attempt;

static inline void attempt_clear(Attempt *attempt)
{
  g_string_free(attempt->printed, TRUE);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Attempt, attempt_clear)

static inline void attempt_print(void *printed, const char *text, size_t length)
{
  g_string_append_len(printed, text, (gssize)length);
}

/* Works each act out, and holds every span to the text. */
static inline bool attempt_see(const Act *act, G_GNUC_UNUSED const void *shared, void *source)
{
  g_assert_true(act->span.start >= 0 && act->span.start <= act->span.end && act->number < act->end);
  if (act->number < 200)
    g_strfreev(act_worked_out(act, source));
  return true;
}

static inline Value attempt_scribble(NativeCall *call)
{
  call_write_letter(call, 0, 0, 0, '!');
  return (Value){0};
}

static inline Dialect attempt_dialect(void)
{
  static const Native natives[] = {{.name = "scribble", .call = attempt_scribble}, {0}};
  return (Dialect){
    .header = "void scribble(void *rows); enum { P = 5 }; bool is_down(int key) { return !key; }",
    .natives = natives,
    .has_sliders = true,
    .entries = {{.name = "start"}, {.name = "look", .only_reads = true}},
    .source_limit = MAX_SOURCE_BYTES,
    .kept_limit = MAX_KEPT_BYTES,
  };
}

static inline Attempt attempt_with(const char *source, gint64 budget, bool is_followed)
{
  Dialect dialect = attempt_dialect();
  dialect.is_followed = is_followed;
  Attempt attempt = {.printed = g_string_new("")};
  g_autoptr(Program) program = program_compile(&dialect, source, &attempt.remarks);
  if (!program)
    return attempt;
  g_autofree void *kept = g_memdup2(program_kept_at_start(program), program_kept_size(program));
  Invocation invocation = {.kept = kept,
                           .budget = &budget,
                           .host = attempt.printed,
                           .print = attempt_print,
                           .most_prints = 100000,
                           .witness = &(Witness){.saw = attempt_see, .data = (void *)source}};
  program_run(program, &invocation, &attempt.fault);
  return attempt;
}

static inline Attempt attempt(const char *source)
{
  return attempt_with(source, 10000000, false);
}

/* What stopped it, or NULL. */
static inline const Remark *attempt_stop(const Attempt *attempt)
{
  if (attempt->remarks.mistake.line > 0)
    return &attempt->remarks.mistake;
  return attempt->fault.line > 0 ? &attempt->fault : NULL;
}
