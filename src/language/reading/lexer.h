/* Cuts text into tokens. */
#pragma once

#include "language/compiler.h"

void lexer_add_keywords(Compiler *c);

/* All of the source. What cannot be read becomes a STRAY, since an #if may yet leave it out. */
Token *lex_source(Compiler *c);

/* The text as one token, or NULL if it is not exactly one. */
Token *lex_one(Compiler *c, const char *text, Span span);

Token *token_new_end(Compiler *c, Span span);
