/* How a slider's number is written in the source. */
#pragma once

#include "engine/quantity.h"

/* As C that gives exactly this value: "0.4", "-7", "true". */
Words constant_spelt(const Quantity *quantity, double value);
