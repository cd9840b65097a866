/* Explains names that the compiler does not know, and says which was probably meant. */
#pragma once

#include "sandbox/text/draft.h"

bool explain_unknown_name(const Draft *draft, int token, CompileFault *fault);
bool explain_unknown_field(const Draft *draft, int token, CompileFault *fault);

/* Whether this token is a . that should be ->, or the reverse. If so, the fault says it. */
bool explain_access(const Draft *draft, int token, CompileFault *fault);

/* Whether this token is a word that other languages have, such as `and`. Likewise. */
bool explain_foreign_word(const Draft *draft, int token, CompileFault *fault);
