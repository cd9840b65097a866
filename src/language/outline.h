/* Lists what a program's own text declares and calls, for its host to ask about. */
#pragma once

#include "language/compiler.h"

void outline_add_definition(Compiler *c, const Symbol *function);
void outline_add_call(Compiler *c, const Expression *call);
/* Once every variable has its place. */
void outline_finish(Compiler *c);
