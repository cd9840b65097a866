/* What a number, a letter or a piece of text in quotes stands for. */
#pragma once

#include "language/compiler.h"

/* Of a NUMBER or a CHARACTER. */
Value literal_number(Compiler *c, const Token *token, TypeKind *kind);

/* Writes a STRING's letters, which are fewer than its token's, and returns how many. */
int literal_letters(Compiler *c, const Token *token, char *letters);
