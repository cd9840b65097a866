/* Calls a compiled rule on a copy of the game, and lets through only what a rule may do. */
#pragma once

#include "sandbox/helper/compiler.h"

typedef struct Guard Guard;

Guard *guard_new(const Scene *scene);

/* `state` is the scene's whole state. If the rule oversteps, this ends the helper. */
void guard_call(const Guard *guard, const Compiled *rule, unsigned char *state);

/* Makes every bool 0 or 1, and puts counts and indices back in range. */
void guard_mend(const Guard *guard, unsigned char *state);
