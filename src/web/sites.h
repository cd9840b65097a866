/* A page has no syntax tree, so each instruction that can fail carries the few words of it that its
 * fault would quote. runtime/language/program.d.ts describes them. */
#pragma once

#include "language/program.h"

/* 0 if there is no expression, or it is the library's. */
int site_line(const Program *program, const Expression *site);

/* A number that stands for a type of function: that of the first such one that is pointed to. */
int signature_number(const Program *program, const Type *type);

/* Adds an object and a comma, or nothing if this instruction needs none. */
void site_write(GString *json, const Program *program, guint index);
