/* Turns the compiler's complaint into something that a beginner can act on. */
#pragma once

#include "sandbox/text/draft.h"
#include "sandbox/wire.h"

/* `lines_before` is how many lines the compiler was given before the rule's own. */
void explain_rejection(const Draft *draft, const Reply *reply, int lines_before,
                       CompileFault *fault);
