/* sin, cos and tan. A table has the sine at each of 256 steps round the circle, and a short series
 * covers the way from the nearest step. */
#include "maths/maths.h"
#include "maths/tables.h"

typedef struct {
  unsigned steps; /* whole turns make no difference, so it may wrap round */
  Pair rest;      /* in radians: at most half a step, either way */
} Angle;

enum {
  QUARTER_TURN = SINE_STEPS / 4,
  /* No double comes nearer than 2^-64 of a turn to a right angle, so 192 bits leave plenty. */
  TURN_WORDS = 6,
};

/* The sine and the tangent of a smaller angle round to the angle itself. */
static const double TINY_ANGLE = 0x1p-27;

/* The 32 bits of 1 / 2π that start so many places after the binary point. */
static uint32_t turn_bits_from(int place)
{
  unsigned bit = (unsigned)(place + 32 * WHOLE_TURN_WORDS);
  const uint32_t *words = &turns_in_a_radian[bit / 32];
  return (uint32_t)(((uint64_t)words[0] << 32 | words[1]) >> (32 - bit % 32));
}

/* The fraction of size / 2π, most significant word first, by Payne and Hanek's method: the size is
 * digits · 2^shift, so the first `shift` bits of 1 / 2π give only whole turns and are skipped. */
static void fraction_of_a_turn(double size, uint32_t fraction[TURN_WORDS])
{
  const uint64_t leading_one = (uint64_t)1 << FRACTION_BITS;
  uint64_t digits = leading_one + bits_of(size) % leading_one;
  int shift = (int)(bits_of(size) >> FRACTION_BITS) - EXPONENT_BIAS - FRACTION_BITS;

  uint64_t carry = 0;
  for (int i = TURN_WORDS - 1; i >= 0; i--) {
    uint64_t word = turn_bits_from(shift + 32 * i);
    uint64_t low = word * (uint32_t)digits + (uint32_t)carry;
    fraction[i] = (uint32_t)low;
    carry = word * (digits >> 32) + (carry >> 32) + (low >> 32);
  }
}

static Angle split_exactly(double radians)
{
  uint32_t fraction[TURN_WORDS];
  fraction_of_a_turn(fabs(radians), fraction);

  double unit = 0x1p-32;
  double steps = nearest_whole(fraction[0] * unit * SINE_STEPS);
  Pair turns = pair_of(fraction[0] * unit - steps / SINE_STEPS);
  for (int i = 1; i < TURN_WORDS; i++) {
    unit *= 0x1p-32;
    turns = pair_sum(turns, pair_of(fraction[i] * unit));
  }

  double sign = copysign(1, radians);
  return (Angle){.steps = (unsigned)(int)(sign * steps),
                 .rest = pair_product(pair_shortened(WHOLE_TURN), pair_scaled(turns, sign))};
}

static inline Angle split(double radians)
{
  /* A step comes in three parts, and the first two can be taken 2^20 times with no rounding. */
  const double *part = sine_step_parts;
  double steps = nearest_whole(radians * (1 / part[0]));
  Pair rest = exact_sum(radians - steps * part[0], -steps * part[1]);
  rest.low -= steps * part[2];

  /* When nearly everything cancels, even three parts leave too few good bits. */
  if (fabs(steps) > 0x1p20 || fabs(rest.high) < fabs(radians) * 0x1p-56)
    return split_exactly(radians);
  return (Angle){.steps = (unsigned)(int)steps, .rest = rest};
}

/* sin(a + r) = sin a + cos a · r + bend, where bend = sin a · (cos r - 1) + cos a · (sin r - r).
 * The terms are in groups, which a processor can work on at the same time. */
static inline double bend(double sine, double cosine, double r)
{
  double r2 = r * r;
  double r4 = r2 * r2;
  return sine * r2 * ((-1.0 / 2 + r2 * (1.0 / 24)) - r4 * (1.0 / 720)) +
         cosine * (r * r2) * ((-1.0 / 6 + r2 * (1.0 / 120)) - r4 * (1.0 / 5040));
}

static inline Pair sine_of(unsigned steps, Pair rest)
{
  Pair sine = sines[steps % SINE_STEPS];
  Pair cosine = sines[(steps + QUARTER_TURN) % SINE_STEPS];
  Pair result = pair_sum(sine, pair_product(cosine, rest));
  result.low += bend(pair_rounded(sine), pair_rounded(cosine), pair_rounded(rest));
  return result;
}

/* The sine of the angle so many steps ahead, whatever its size and however near to 0 the result.
 * It is kept out of line so that quick_sine() need not save registers for it. */
__attribute__((noinline)) static double careful_sine(double angle, unsigned ahead)
{
  if (fabs(angle) < TINY_ANGLE)
    return ahead ? 1 : angle;
  if (!isfinite(angle))
    return NAN;
  Angle parts = split(angle);
  return pair_rounded(sine_of(parts.steps + ahead, parts.rest));
}

/* The same in fewer operations, for all but huge angles and results near 0. */
static inline double quick_sine(double angle, unsigned ahead)
{
  const double *part = sine_step_parts;
  Multiple steps = nearest_multiple(angle * (1 / part[0]), 1);
  Pair rest = {angle - steps.value * part[0], steps.value * -(part[1] + part[2])};
  Pair sine = sines[(steps.count + ahead) % SINE_STEPS];
  Pair cosine = sines[(steps.count + ahead + QUARTER_TURN) % SINE_STEPS];
  Pair result = pair_advanced(sine, cosine, rest);
  result.low += bend(pair_rounded(sine), pair_rounded(cosine), pair_rounded(rest));

  /* From 2^15 on, the product with part[0] is rounded. Before that the error grows with the angle,
   * from about 2^-80, and must stay a small part of the result's last place. */
  double size = fabs(angle);
  if (size < 0x1p15 - 1 && fabs(result.high) > (size + 32) * 0x1p-20)
    return pair_rounded(result);
  return careful_sine(angle, ahead);
}

double maths_sin(double angle)
{
  return quick_sine(angle, 0);
}

double maths_cos(double angle)
{
  return quick_sine(angle, QUARTER_TURN);
}

double maths_tan(double angle)
{
  if (fabs(angle) < TINY_ANGLE)
    return angle;
  if (!isfinite(angle))
    return NAN;
  Angle parts = split(angle);
  Pair sine = pair_tidied(sine_of(parts.steps, parts.rest));
  Pair cosine = pair_tidied(sine_of(parts.steps + QUARTER_TURN, parts.rest));
  return pair_rounded(pair_quotient(sine, cosine));
}
