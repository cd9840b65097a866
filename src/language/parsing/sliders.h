/* Decides which constants a host may change. See `has_sliders` in language.h. */
#pragma once

#include "language/compiler.h"

/* It has just been given its initials. */
void sliders_consider(Compiler *c, Symbol *symbol);
void sliders_note_use(Compiler *c, Expression *expression);
/* At the end of the text. */
void sliders_settle(Compiler *c);
