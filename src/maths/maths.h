/* The functions of <math.h> whose last digit differs from one system to another, written so that
 * it does not. They use only operations that IEEE 754 defines to the bit, so a run gives the same
 * numbers on every machine. Each means what C says it means. See docs/contributors/maths.md. */
#pragma once

double maths_sin(double angle);
double maths_cos(double angle);
double maths_tan(double angle);

double maths_asin(double sine);
double maths_acos(double cosine);
double maths_atan(double slope);
double maths_atan2(double y, double x);

double maths_hypot(double x, double y);

double maths_pow(double base, double exponent);
double maths_exp(double x);
double maths_log(double x);
double maths_log2(double x);
double maths_log10(double x);
double maths_cbrt(double x);
