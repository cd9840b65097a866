/* Turns a rule's text into a function, with libtcc. */
#pragma once

#include "sandbox/wire.h"

typedef struct Compiled Compiled;

/* NULL if it is rejected, with the compiler's first complaint in the reply. */
Compiled *compile(const char *text, Reply *reply);
void compiled_free(Compiled *compiled);

void compiled_run(const Compiled *compiled, void *game);

/* Whether any of its static or global variables has changed since it was compiled. */
bool compiled_kept_state(const Compiled *compiled);
