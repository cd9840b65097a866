/* Which names exist at this point of the program. */
#pragma once

#include "language/compiler.h"

void scope_open(Compiler *c);
void scope_close(Compiler *c);

/* `name` is NULL for something that has none. */
Symbol *symbol_new(Compiler *c, SymbolKind kind, const Token *name, const Type *type);

/* Refuses a name that this scope already has for something else. */
void scope_bind(Compiler *c, const Token *name, Symbol *symbol);
void scope_bind_tag(Compiler *c, const Token *name, Symbol *symbol);

/* A new variable of the function that is being parsed. */
Symbol *local_new(Compiler *c, const Token *name, const Type *type);

/* Notes that a jump can land here, past the declarations of this scope and the deeper ones. */
void scope_allow_jump(Compiler *c, int outermost);
