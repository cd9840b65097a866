/* Where a program meets its host: the functions that each side calls on the other. */
#pragma once

#include "language/compiler.h"

/* The standard library's or the dialect's, or NULL. */
const Native *native_named(const Compiler *c, const char *name);

/* Call these after the library's text, at each function's definition, and at the end. */
void entries_prepare(Compiler *c);
void entry_check(Compiler *c, const Token *name, const Type *type);
void entries_find(Compiler *c);
/* Holds each entry to what it may change. */
void entries_restrain(Compiler *c);
