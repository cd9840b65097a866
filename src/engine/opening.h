/* Tick 0 may replace a starting value: a serve places the ball, whatever was asked for.
 * Which values it replaces depends on the rules and on the other values, so this tries it. */
#pragma once

#include "engine/machine.h"

/* Whether the value that `start` gives the quantity is used. If not, the error says why.
 * `taught` is the feature whose rule is on show, or -1. That rule may change the value, as a speed
 * limit does, since that is what there is to see. */
bool opening_honours(const Machine *machine, const State *start, int quantity, int taught,
                     GError **error);
