/* Obeys the lines that start with #. */
#pragma once

#include "language/compiler.h"

/* The tokens that are left, with their macros expanded. */
Token *preprocess(Compiler *c, Token *tokens);
