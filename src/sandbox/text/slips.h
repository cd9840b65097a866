/* Finds what C accepts, but a beginner did not mean or a rule must not do. */
#pragma once

#include "sandbox/text/draft.h"

/* For a text that compiles. */
bool find_slip(const Draft *draft, CompileFault *fault);

/* Whether this token is the comma of something like 1,5. If so, the fault says to use a point. */
bool explain_decimal_comma(const Draft *draft, int token, CompileFault *fault);

/* Whether this token is an = in a condition. If so, the fault says to use ==. */
bool explain_assignment_in_condition(const Draft *draft, int token, CompileFault *fault);
