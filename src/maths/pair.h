/* A double holds 53 bits, and rounding a result correctly takes a few more along the way. A Pair
 * keeps about 75, as the sum of a double and a much smaller one. */
#pragma once

#include <float.h>
#include <math.h>
#include <stdint.h>
#include <string.h>

#if FLT_EVAL_METHOD == 2 || FLT_EVAL_METHOD < 0 || defined __FAST_MATH__
#error "Every operation must round to a double, as written: use SSE2 on x86, and no -ffast-math."
#endif

typedef struct {
  double high, low;
} Pair;

enum {
  FRACTION_BITS = 52,
  EXPONENT_BIAS = 1023,
};

static inline uint64_t bits_of(double x)
{
  uint64_t bits;
  memcpy(&bits, &x, sizeof bits);
  return bits;
}

static inline double from_bits(uint64_t bits)
{
  double x;
  memcpy(&x, &bits, sizeof x);
  return x;
}

/* For exponents from -1022 to 1023. */
static inline double two_to_the(int exponent)
{
  return from_bits((uint64_t)(exponent + EXPONENT_BIAS) << FRACTION_BITS);
}

typedef struct {
  double value;
  uint32_t count; /* of units; it wraps round */
} Multiple;

/* For a unit that is a power of two, and under 2^51 of them. The sum has no room for less than a
 * unit, so the processor rounds that away and leaves the count in the last bits. */
static inline Multiple nearest_multiple(double x, double unit)
{
  double sum = x + 0x1.8p52 * unit;
  return (Multiple){.value = sum - 0x1.8p52 * unit, .count = (uint32_t)bits_of(sum)};
}

static inline double nearest_whole(double x)
{
  return nearest_multiple(x, 1).value;
}

/* Its first 26 bits. A number so short can be multiplied by another with no rounding. */
static inline double shortened(double x)
{
  return from_bits(bits_of(x) >> 27 << 27);
}

static inline Pair pair_of(double x)
{
  return (Pair){x, 0};
}

static inline double pair_rounded(Pair x)
{
  return x.high + x.low;
}

/* The factor must be one that causes no rounding, such as -1 or 2. */
static inline Pair pair_scaled(Pair x, double factor)
{
  return (Pair){x.high * factor, x.low * factor};
}

/* The sum, and what rounding it lost. `large` must be the larger in size, or 0. */
static inline Pair exact_sum(double large, double small)
{
  double sum = large + small;
  return (Pair){sum, (large - sum) + small};
}

/* The same number, with all that fits moved to the high part. */
static inline Pair pair_tidied(Pair x)
{
  return exact_sum(x.high, x.low);
}

/* The same number, with a short high part. */
static inline Pair pair_shortened(Pair x)
{
  double high = shortened(x.high);
  return (Pair){high, (x.high - high) + x.low};
}

/* `large` must be the larger in size, or 0. */
static inline Pair pair_sum(Pair large, Pair small)
{
  Pair sum = exact_sum(large.high, small.high);
  return (Pair){sum.high, (sum.low + large.low) + small.low};
}

/* The first one's high part must be short, as those in the tables are. */
static inline Pair pair_product(Pair short_one, Pair other)
{
  other = pair_shortened(other);
  return (Pair){short_one.high * other.high,
                short_one.low * other.high + pair_rounded(short_one) * other.low};
}

/* start + rate · distance, for two Pairs from the tables and a sum under 2. Their high parts have
 * 25 binary places, so with 27 of the distance nothing is rounded in the result's. It is quicker
 * than a product and a sum, but good to a fixed number of places: too few for a result near 0. */
static inline Pair pair_advanced(Pair start, Pair rate, Pair distance)
{
  double most = nearest_multiple(distance.high, 0x1p-27).value;
  double remainder = (distance.high - most) + distance.low;
  return (Pair){start.high + rate.high * most,
                (start.low + rate.high * remainder) + rate.low * pair_rounded(distance)};
}

/* Long division: a short guess, and then what it leaves over. */
static inline Pair pair_quotient(Pair top, Pair bottom)
{
  double inverse = 1 / pair_rounded(bottom);
  double guess = shortened(top.high * inverse);
  bottom = pair_shortened(bottom);
  double left_over = (top.high - guess * bottom.high) + (top.low - guess * bottom.low);
  return (Pair){guess, left_over * inverse};
}
