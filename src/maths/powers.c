/* Logarithms and powers. Each starts from the nearest row of a table and adds a short series.
 * pow and cbrt go through both: x^y = e^(y · log x). */
#include "maths/maths.h"
#include "maths/tables.h"

#include <stdbool.h>

/* e to this power is past the largest double, and to minus this, under the smallest. */
static const double BEYOND_RANGE = 750;

/* For a finite x above 0, as 2^exponent · m with m from 0.75 to 1.5. With c the table's nearest
 * number to m, and s = (m - c) / (m + c), log m = log c + 2 · (s + s³/3 + s⁵/5 …). */
static inline Pair logarithm(double x)
{
  int exponent = 0;
  if (x < DBL_MIN) {
    x *= 0x1p54;
    exponent = -54;
  }
  /* Adding half of the fraction's range carries into the exponent from 1.5 on. */
  uint64_t rounded_up = bits_of(x) + ((uint64_t)1 << (FRACTION_BITS - 1));
  int doublings = (int)(rounded_up >> FRACTION_BITS) - EXPONENT_BIAS;
  double m = from_bits(bits_of(x) - ((uint64_t)doublings << FRACTION_BITS));
  exponent += doublings;

  Multiple nearest = nearest_multiple(m, 1.0 / LOG_STEPS);
  double c = nearest.value;
  Pair rest = pair_quotient(pair_of(2 * (m - c)), exact_sum(2 * c, m - c));
  double t = 2 * (m - c) / (m + c); /* 2s again, so that the series need not wait for `rest` */
  double t2 = t * t;
  rest.low += t * t2 * (1.0 / 12 + t2 * (1.0 / 80 + t2 * (1.0 / 448)));

  Pair log_c = logarithms[nearest.count - FIRST_LOG_STEP];
  Pair known = {exponent * LN_2.high + log_c.high, exponent * LN_2.low + log_c.low};
  return pair_sum(known, rest);
}

/* With x = steps · log 2 / 128 + r, e^x = 2^(steps / 128) · (1 + r + r²/2 …). */
static inline double exponential(Pair x)
{
  if (fabs(x.high) > BEYOND_RANGE)
    return x.high > 0 ? INFINITY : 0;
  Multiple steps = nearest_multiple(pair_rounded(x) * (POWER_STEPS * pair_rounded(LOG2_E)), 1);
  Pair step = pair_scaled(LN_2, 1.0 / POWER_STEPS);
  Pair rest = {x.high - steps.value * step.high, x.low - steps.value * step.low};
  double r = pair_rounded(rest);
  double r2 = r * r;
  double bend = (1.0 / 2 + r * (1.0 / 6)) + r2 * (1.0 / 24 + r * (1.0 / 120) + r2 * (1.0 / 720));

  int row = (int)(steps.count % POWER_STEPS);
  Pair power = powers_of_two[row];
  Pair result = pair_advanced(power, power, rest);
  result.low += pair_rounded(power) * r2 * bend;

  int doublings = ((int)steps.value - row) / POWER_STEPS;
  if (doublings > -EXPONENT_BIAS && doublings <= EXPONENT_BIAS)
    return pair_rounded(result) * two_to_the(doublings);
  /* In two goes, because the whole power of two may not fit in a double when the result does. */
  return pair_rounded(result) * two_to_the(doublings / 2) * two_to_the(doublings - doublings / 2);
}

double maths_exp(double x)
{
  return isnan(x) ? NAN : exponential(pair_of(x));
}

static bool has_finite_logarithm(double x)
{
  return x > 0 && x < INFINITY;
}

static double logarithm_at_the_ends(double x)
{
  if (x == 0)
    return -INFINITY;
  return x > 0 ? INFINITY : NAN;
}

double maths_log(double x)
{
  return has_finite_logarithm(x) ? pair_rounded(logarithm(x)) : logarithm_at_the_ends(x);
}

static double logarithm_times(Pair factor, double x)
{
  if (!has_finite_logarithm(x))
    return logarithm_at_the_ends(x);
  return pair_rounded(pair_product(factor, logarithm(x)));
}

double maths_log2(double x)
{
  return logarithm_times(LOG2_E, x);
}

double maths_log10(double x)
{
  return logarithm_times(LOG10_E, x);
}

/* For a base that is not negative, and an exponent that is not 0. */
static double raised(double base, Pair exponent)
{
  if (base == 1)
    return 1;
  /* Past 2^64, even the nearest base to 1 gives a result that is out of range. */
  if (!has_finite_logarithm(base) || fabs(exponent.high) > 0x1p64)
    return (base > 1) == (exponent.high > 0) ? INFINITY : 0;
  return exponential(pair_product(pair_shortened(exponent), logarithm(base)));
}

static bool is_whole(double x)
{
  return trunc(x) == x;
}

double maths_pow(double base, double exponent)
{
  if (exponent == 0 || base == 1)
    return 1;
  if (isnan(base) || isnan(exponent))
    return NAN;
  if (exponent == 2)
    return base * base;

  double size = raised(fabs(base), pair_of(exponent));
  if (!signbit(base))
    return size;
  if (is_whole(exponent))
    return is_whole(exponent / 2) ? size : -size;
  return base == 0 || isinf(base) ? size : NAN;
}

double maths_cbrt(double x)
{
  return isnan(x) ? NAN : copysign(raised(fabs(x), ONE_THIRD), x);
}
