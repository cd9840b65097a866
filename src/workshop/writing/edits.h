/* Changes to a text that are made, and undone, together. */
#pragma once

#include "language/remark.h"

typedef struct {
  Span span; /* of the text before any of them */
  char *text;
} TextEdit;

/* An array of TextEdit, in the order of the text. They do not overlap. */
typedef GArray Edits;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Edits, g_array_unref)

Edits *edits_new(void);
void edits_add(Edits *edits, Span span, const char *format, ...) G_GNUC_PRINTF(3, 4);

/* One edit, of only the middle part in which the two differ; or none. */
Edits *edits_between(const char *before, const char *after);

char *edits_apply(const Edits *edits, const char *text);
