/* Makes the text that the helper compiles: the scene's header, then the rule. */
#pragma once

#include "sandbox/text/draft.h"

/* An #include of anything that the header does not stand in for. */
bool find_foreign_include(const Draft *draft, CompileFault *fault);

/* The rule keeps its lines, after `lines_before` others. Its #includes are left out, and its
 * variables start at zero unless it says otherwise, so that no run depends on leftover memory. */
char *prepare_text(const Draft *draft, int *lines_before);
