/* Tells whether a call of a rule will change one number of the game, even for a moment. It runs the
 * rule on a copy with that number locked, which is some ten times quicker than following it. */
#pragma once

#include "engine/machine.h"

typedef struct Tripwire Tripwire;

Tripwire *tripwire_new(size_t offset, size_t size);
void tripwire_free(Tripwire *tripwire);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Tripwire, tripwire_free)

/* For the call that this tick is about to make. A call that fails trips it too. */
bool tripwire_is_tripped(Tripwire *tripwire, const Tick *tick, int feature);
