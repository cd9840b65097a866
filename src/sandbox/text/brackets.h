/* Finds a bracket, a quote or a comment that is not closed, or closed once too often. */
#pragma once

#include "sandbox/text/draft.h"

bool find_unbalanced(const Draft *draft, CompileFault *fault);
