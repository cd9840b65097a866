#include "game/ranges.h"

#include <string.h>

#define NUMBER "([-+]?(?:[0-9]+(?:[.,][0-9]+)?|\\.[0-9]+))"

enum {
  STOPS_WANTED = 50,
  MOST_STOPS = 10000,
};

static bool number_in(const GMatchInfo *match, int group, double *number)
{
  g_autofree char *text = g_match_info_fetch(match, group);
  return number_parse(text, number, NULL);
}

static bool range_in_comment(const char *rest, Range *range)
{
  static GRegex *pattern;
  if (g_once_init_enter(&pattern))
    g_once_init_leave(&pattern,
                      g_regex_new(NUMBER "\\s*(?:to|a|hasta|\\.\\.+)\\s*" NUMBER,
                                  G_REGEX_CASELESS | G_REGEX_RAW, G_REGEX_MATCH_DEFAULT, NULL));
  char line[200];
  g_strlcpy(line, rest, MIN(strcspn(rest, "\n") + 1, sizeof line));
  const char *comment = strstr(line, "//") ? strstr(line, "//") : strstr(line, "/*");
  g_autoptr(GMatchInfo) match = NULL;
  double ends[2];
  if (!comment || !g_regex_match(pattern, comment, G_REGEX_MATCH_DEFAULT, &match) ||
      !number_in(match, 1, &ends[0]) || !number_in(match, 2, &ends[1]) || ends[0] == ends[1])
    return false;
  *range = (Range){.low = fmin(ends[0], ends[1]), .high = fmax(ends[0], ends[1])};
  return true;
}

static double power_of_ten_below(double number)
{
  return pow(10, floor(log10(number)));
}

/* The first of 1, 2, 5, 10, 20… that is at least twice its size. */
static double round_number_above(double value)
{
  if (value == 0)
    return 10;
  double least = 2 * fabs(value);
  double unit = power_of_ten_below(least);
  double above = unit * (least <= unit ? 1 : least <= 2 * unit ? 2 : least <= 5 * unit ? 5 : 10);
  return isfinite(above) ? above : fabs(value);
}

/* Near enough for a float, and judged by the step, since a constant may be as small as 6.67e-11. */
static bool is_a_stop(double value, double step)
{
  return fabs(remainder(value, step)) <= step / MOST_STOPS;
}

Range slider_range(const char *rest, double value, bool is_whole)
{
  Range range;
  if (!range_in_comment(rest, &range)) {
    double reach = round_number_above(value);
    range = (Range){.low = value < 0 ? -reach : 0, .high = value < 0 ? 0 : reach};
  }
  range.low = fmin(is_whole ? ceil(range.low) : range.low, value);
  range.high = fmax(is_whole ? floor(range.high) : range.high, value);
  double span = range.high - range.low;
  range.step = power_of_ten_below(span / STOPS_WANTED);
  while (!(is_a_stop(value, range.step) && is_a_stop(range.low, range.step)) &&
         span / range.step * 10 <= MOST_STOPS)
    range.step /= 10;
  range.step = is_whole ? fmax(range.step, 1) : range.step;
  return range;
}
