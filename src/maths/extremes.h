/* fmin and fmax. C leaves open which of 0 and -0 is the smaller, and systems disagree. Here, of two
 * numbers that are equal, the result is the second. As in C, a NaN is passed over. */
#pragma once

#include <math.h>

static inline double maths_fmin(double a, double b)
{
  return a < b || isnan(b) ? a : b;
}

static inline double maths_fmax(double a, double b)
{
  return a > b || isnan(b) ? a : b;
}
