/* From a right triangle's sides to its long side and its angles: hypot, atan2, atan, asin, acos. */
#include "maths/maths.h"
#include "maths/tables.h"

#include <stdbool.h>

/* A side that is this share of the other, or less, adds nothing to a double. */
static const double NEGLIGIBLE = 0x1p-70;

/* A power of two that brings a side to where its square neither overflows nor loses bits. */
static inline double safe_scale(double side)
{
  if (side > 0x1p400)
    return 0x1p-700;
  return side < 0x1p-300 ? 0x1p700 : 1;
}

static inline Pair square(double x)
{
  double high = shortened(x);
  return (Pair){high * high, (x - high) * (x + high)};
}

/* With a short guess g at the root, the root is g + (x - g²) / (root + g). */
static inline Pair root_of_sum(Pair large, Pair small, double roughly)
{
  double root = sqrt(roughly);
  double guess = shortened(root);
  double left_over = ((large.high - guess * guess) + small.high) + (large.low + small.low);
  return (Pair){guess, left_over / (root + guess)};
}

static inline double long_side(double longer, double shorter)
{
  double roughly = longer * longer + shorter * shorter;
  return pair_rounded(root_of_sum(square(longer), square(shorter), roughly));
}

double maths_hypot(double x, double y)
{
  x = fabs(x);
  y = fabs(y);
  if (!isfinite(x) || !isfinite(y))
    return isinf(x) || isinf(y) ? INFINITY : NAN;
  double longer = x > y ? x : y;
  double shorter = x < y ? x : y;
  if (shorter <= longer * NEGLIGIBLE)
    return longer;

  double scale = safe_scale(longer);
  if (scale == 1)
    return long_side(longer, shorter);
  return long_side(longer * scale, shorter * scale) / scale;
}

/* For 0 <= rise <= run. The table has the angles of the slopes 0, 1/64 … 1. Turning the triangle
 * back by the nearest of them leaves a slope so gentle that a short series gives its angle. */
static inline Pair gentle_angle(Pair rise, Pair run)
{
  int step = (int)(rise.high / run.high * SLOPE_STEPS + 0.5);
  double slope = (double)step / SLOPE_STEPS;
  Pair short_rise = pair_shortened(rise);
  double short_run = shortened(run.high);
  Pair turned_rise = {(rise.high - slope * short_run) - slope * (run.high - short_run),
                      rise.low - slope * run.low};
  Pair turned_run = pair_sum(run, pair_scaled(short_rise, slope));

  Pair rest = pair_quotient(turned_rise, turned_run);
  double z = pair_rounded(rest);
  double z2 = z * z;
  rest.low += z * z2 * ((-1.0 / 3 + z2 * (1.0 / 5)) + z2 * z2 * (-1.0 / 7 + z2 * (1.0 / 9)));
  return pair_sum(arc_tangents[step], rest);
}

/* The direction of a point above the x axis, from 0 to π, given its distances from the axes. */
static inline double direction(Pair up, Pair across, bool leftward)
{
  /* A table, because a processor cannot guess which eighth of the circle comes next. */
  static const struct {
    double right_angles, way;
  } eighths[2][2] = {{{0, 1}, {1, -1}}, {{2, -1}, {1, 1}}};
  const Pair sides[] = {up, across};
  bool steep = up.high > across.high;

  Pair axis = pair_scaled(HALF_PI, eighths[leftward][steep].right_angles);
  Pair from_axis = gentle_angle(sides[steep], sides[!steep]);
  return pair_rounded(pair_sum(axis, pair_scaled(from_axis, eighths[leftward][steep].way)));
}

double maths_atan2(double y, double x)
{
  if (isnan(x) || isnan(y))
    return NAN;
  double up = fabs(y);
  double across = fabs(x);
  bool leftward = signbit(x);
  if (isinf(up) || isinf(across)) {
    up = isinf(up) ? 1 : 0;
    across = isinf(across) ? 1 : 0;
  } else if (up == 0) {
    across = 1;
  }
  if (up <= across * NEGLIGIBLE && !leftward)
    return copysign(up / across, y);

  double scale = safe_scale(up > across ? up : across);
  return copysign(direction(pair_of(up * scale), pair_of(across * scale), leftward), y);
}

double maths_atan(double slope)
{
  return maths_atan2(slope, 1);
}

/* The root of 1 - side², as that of (1 + side)(1 - side), which loses nothing near 1. */
static Pair other_side(double side)
{
  if (side == 1)
    return pair_of(0);
  Pair product = pair_product(pair_shortened(exact_sum(1, side)), exact_sum(1, -side));
  return pair_tidied(root_of_sum(product, pair_of(0), pair_rounded(product)));
}

double maths_asin(double sine)
{
  double up = fabs(sine);
  if (up < NEGLIGIBLE)
    return sine;
  return up <= 1 ? copysign(direction(pair_of(up), other_side(up), false), sine) : NAN;
}

double maths_acos(double cosine)
{
  double across = fabs(cosine);
  return across <= 1 ? direction(other_side(across), pair_of(across), cosine < 0) : NAN;
}
