/* The range of the slider that a constant gets. */
#pragma once

#include "engine/quantity.h"

/* `rest` is the text after the constant's value. A comment on that line may give the range, as
 * "0 to 2" or "de 0 a 2". Otherwise it is guessed. It always takes in the value. */
Range slider_range(const char *rest, double value, bool is_whole);
