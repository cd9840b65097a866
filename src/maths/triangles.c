/* From a right triangle's sides to its long side and its angles: hypot, atan2, atan, asin, acos. */
#include "maths/maths.h"
#include "maths/tables.h"

#include <stdbool.h>

/* A side that is this share of the other, or less, adds nothing to a double. */
static const double NEGLIGIBLE = 0x1p-70;

/* The square of such a side neither overflows nor loses bits. */
static inline bool is_moderate(double side)
{
  return side >= 0x1p-300 && side <= 0x1p400;
}

/* A power of two that brings a side to a moderate size. */
static inline double safe_scale(double side)
{
  if (is_moderate(side))
    return 1;
  return side > 1 ? 0x1p-700 : 0x1p700;
}

static inline double larger(double a, double b)
{
  return a > b ? a : b;
}

static inline double smaller(double a, double b)
{
  return a < b ? a : b;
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
  double longer = larger(x, y);
  double shorter = smaller(x, y);
  if (shorter <= longer * NEGLIGIBLE)
    return longer;

  double scale = safe_scale(longer);
  if (scale == 1)
    return long_side(longer, shorter);
  return long_side(longer * scale, shorter * scale) / scale;
}

/* Adds to `axis` the angle of a slope, for 0 <= rise <= run. The table has a series for each of the
 * slopes 0, 1/128 … 1, which gives the angle of a short guess at this one. Turning the triangle
 * back by that angle leaves a slope so gentle that it is its own angle. */
static inline Pair angle_from(Pair axis, double rise, double run)
{
  double slope = rise / run;
  double guess = shortened(slope);
  double short_run = shortened(run);
  double missed = ((rise - guess * short_run) - guess * (run - short_run)) / (run + guess * rise);

  Multiple nearest = nearest_multiple(slope, 1.0 / SLOPE_STEPS);
  const ArcTangent *row = &arc_tangents[nearest.count];
  const double *term = row->terms;
  double d = guess - nearest.value;
  double d2 = d * d;
  /* In groups, which a processor can work on at the same time. */
  double early = (term[0] + d * term[1]) + d2 * (term[2] + d * term[3]);
  double late = (term[4] + d * term[5]) + d2 * (term[6] + d * term[7]);

  Pair angle = exact_sum(axis.high + row->angle.high, row->rate * d);
  angle.low += axis.low + row->angle.low;
  angle.low = ((angle.low + d * early) + d2 * d2 * d * late) + missed;
  return angle;
}

/* The direction of a point above the x axis, given its distances from the axes. Its size is from 0
 * to π, but it comes out negative where it is measured back from the nearest axis. */
static inline Pair direction(double up, double across, bool leftward)
{
  /* A table, because a processor cannot guess which eighth of the circle comes next. */
  static const double right_angles[2][2] = {{0, -1}, {-2, 1}};
  Pair axis = pair_scaled(HALF_PI, right_angles[leftward][up > across]);
  return angle_from(axis, smaller(up, across), larger(up, across));
}

double maths_atan2(double y, double x)
{
  double up = fabs(y);
  double across = fabs(x);
  bool leftward = signbit(x);
  if (!is_moderate(up) || !is_moderate(across)) {
    if (isnan(x) || isnan(y))
      return NAN;
    if (isinf(up) || isinf(across)) {
      up = isinf(up) ? 1 : 0;
      across = isinf(across) ? 1 : 0;
    } else if (up == 0) {
      across = 1;
    }
    if (up <= across * NEGLIGIBLE && !leftward)
      return copysign(up / across, y);
    double scale = safe_scale(larger(up, across));
    up *= scale;
    across *= scale;
  }
  return copysign(pair_rounded(direction(up, across, leftward)), y);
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

/* On a circle of radius 1, the low parts move the point round by as much as they turn it. */
static double direction_on_circle(Pair up, Pair across, bool leftward)
{
  Pair angle = direction(up.high, across.high, leftward);
  double upward = across.high * up.low - up.high * across.low;
  angle.low += up.high > across.high ? -upward : upward;
  return fabs(pair_rounded(angle));
}

double maths_asin(double sine)
{
  double up = fabs(sine);
  if (up < NEGLIGIBLE)
    return sine;
  return up <= 1 ? copysign(direction_on_circle(pair_of(up), other_side(up), false), sine) : NAN;
}

double maths_acos(double cosine)
{
  double across = fabs(cosine);
  return across <= 1 ? direction_on_circle(other_side(across), pair_of(across), cosine < 0) : NAN;
}
