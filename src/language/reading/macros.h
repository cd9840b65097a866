/* #define, and what it does to the tokens after it. */
#pragma once

#include "language/compiler.h"

/* `line` starts at the macro's name, and has an END. */
void macro_define(Compiler *c, Token *line);

/* Takes the next token from `input`. If it is a macro's name, puts what that stands for in its
 * place and returns NULL. */
Token *macro_next(Compiler *c, Token **input);

/* Passes over the marks that end macros. Each of those may then be used again. */
Token *macro_skip_marks(Token *token);

/* A copy of tokens that have an END, with every macro expanded. */
Token *macros_expand(Compiler *c, const Token *tokens);
