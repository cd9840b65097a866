/* What the scenes' models share about their numbers. */
#pragma once

#include <glib.h>

/* Below this, a difference is only rounding. */
static const double TINY = 1e-6;

enum {
  /* Eight digits: far enough inside an int that a rule can add to it. */
  LARGEST_COUNT = 99999999,
};

static inline void keep_between(int *number, int low, int high)
{
  *number = CLAMP(*number, low, high);
}
