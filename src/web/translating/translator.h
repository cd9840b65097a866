/* One translation in progress. */
#pragma once

#include "language/program.h"

typedef struct {
  GString *script;
  const Program *program;
  GPtrArray *needed; /* of Symbol: the functions and tables that have been named so far */
} Translator;

void put(Translator *t, const char *format, ...) G_GNUC_PRINTF(2, 3);

G_NORETURN void refuse_to_translate(const Translator *t, Span span);

void put_value(Translator *t, const Expression *expression);

/* Something that JavaScript takes as true or false when C would. */
void put_condition(Translator *t, const Expression *expression);

/* An expression whose value is not wanted. Only this may change anything. */
void put_effect(Translator *t, const Expression *expression);

/* What a variable starts as. */
void put_initial(Translator *t, const Symbol *variable);
