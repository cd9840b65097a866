/* Numbers as people type and read them. None of it depends on the C locale. */
#pragma once

#include "engine/error.h"
#include "engine/prelude.h"

#define DEGREES(degrees) ((degrees)*PI / 180)

/* Short text that is passed by value, so that there is nothing to free. */
typedef struct {
  char text[64];
} Words;

/* Reads a finite number: 1.5, 1,5 or 2e3. "30°" and "30deg" give radians, and "20%" gives 0.2.
 * 1,000 is refused, since it means a thousand to some people and one to others. */
bool number_parse(const char *text, double *value, GError **error);

bool number_parse_whole(const char *text, gint64 low, gint64 high, gint64 *value, GError **error);

/* For files: a decimal point, and as many digits as it takes to read back the same bits. */
Words number_exact(double value);

/* For people: at most this many decimals, and a real minus sign. It keeps the decimal point in
 * both languages, to match the C beside it. */
Words number_rounded(double value, int decimals);

/* Like ==, except that NaN matches NaN. */
static inline bool numbers_match(double a, double b)
{
  return a == b || (isnan(a) && isnan(b));
}

/* By more than the last digits, in which two ways of writing one sum can disagree. */
bool numbers_differ(double a, double b);
