/* Makes each ___ in a text stand out, and selects one when the cursor enters it, so that typing
 * replaces it whole. */
#pragma once

#include "ui/code/code-buffer.h"

void gaps_mark(CodeBuffer *code);

void gaps_select_first(CodeBuffer *code);
