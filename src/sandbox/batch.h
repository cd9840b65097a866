/* Has a helper run a batch. */
#pragma once

#include "engine/machine.h"

bool batch_advance(const Machine *machine, State *state, const Batch *batch, GError **error);
