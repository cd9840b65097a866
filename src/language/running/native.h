/* A function that is part of Rebote, and that programs may call. */
#pragma once

#include "language/remark.h"
#include "language/value.h"

typedef struct NativeCall NativeCall;

typedef struct {
  const char *name;
  /* It has one of these three. */
  Value (*call)(NativeCall *call);
  double (*of_one)(double);
  double (*of_two)(double, double);
  bool takes_format; /* its last named parameter is a format, like printf's */
} Native;

/* Already converted to the parameter's type. */
Value call_argument(const NativeCall *call, int index);

/* What the invocation gave. */
void *call_host(const NativeCall *call);
/* The program's copy of the shared struct. */
void *call_shared(const NativeCall *call);

/* Where the learner's text has this call, or the one that led to it. */
Span call_span(const NativeCall *call);
int call_line(const NativeCall *call);

/* Takes this much more from the budget. */
void call_charge(NativeCall *call, gint64 instructions);

/* The memory that a pointer argument leads to. If it is not all there, the program stops, and
 * these do not return. */
const void *call_read(NativeCall *call, int index, guint64 size);
void call_write(NativeCall *call, int index, const void *bytes, guint64 size);
void call_fill(NativeCall *call, int index, guint8 byte, guint64 size);
const char *call_text(NativeCall *call, int index);
const char *call_text_up_to(NativeCall *call, int index, guint64 most, size_t *length);

/* For an argument that is an array of texts, `char *[]` or `char [][N]`: anything else stops the
 * program. A row need not end in a zero. Writing past a row's end does nothing. */
int call_row_count(NativeCall *call, int index);
const char *call_row(NativeCall *call, int index, int row, size_t *length);
void call_write_letter(NativeCall *call, int index, int row, size_t column, char letter);

void call_print(NativeCall *call, const char *text, size_t length);

/* Stops the program at this call. `wording` is marked with N_(). */
G_NORETURN void call_stop(NativeCall *call, const char *wording, ...) G_GNUC_PRINTF(2, 3);

/* The format at this index, filled in with the arguments after it. It lasts until the next. */
const GString *call_format(NativeCall *call, int index);
