/* Where down the left of a game's stage one more line of words can go, such as a score. */
#pragma once

#include "workshop/writing/outline.h"

/* Its y. It goes by the numbers written in the code, since a text may show only now and then. */
int free_row_in(const Outline *outline);
