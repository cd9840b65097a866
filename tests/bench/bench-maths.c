/* Rebote's maths functions beside the system's: the time of a call, and how often they differ. */
#include "engine/prelude.h"

#include <stdio.h>
#include <time.h>

enum {
  ARGUMENTS = 100000,
  ROUNDS = 20,
};

typedef struct {
  double (*of_one)(double);
  double (*of_two)(double, double);
} Function;

#define ROW(function, kind, from, to)                                                              \
  {                                                                                                \
    .name = #function, .ours.kind = maths_##function, .systems.kind = (function), .low = (from),   \
    .high = (to)                                                                                   \
  }

static const struct {
  const char *name;
  Function ours, systems;
  double low, high;
} rows[] = {
  ROW(sin, of_one, -7, 7),       ROW(sin, of_one, 4e4, 1e7), ROW(cos, of_one, -7, 7),
  ROW(tan, of_one, -7, 7),       ROW(asin, of_one, -1, 1),   ROW(atan2, of_two, -500, 500),
  ROW(hypot, of_two, -500, 500), ROW(pow, of_two, 0, 10),    ROW(exp, of_one, -10, 10),
  ROW(log, of_one, 0, 10),
};

static double arguments[ARGUMENTS + 1];

static double call(Function function, double x, double y)
{
  return function.of_one ? function.of_one(x) : function.of_two(x, y);
}

/* The best of several rounds. In a chain each call waits for the result of the one before, so the
 * processor cannot overlap them. */
static double nanoseconds_a_call(Function function, bool chained, double *results)
{
  double best = INFINITY;
  for (int round = 0; round < ROUNDS; round++) {
    clock_t start = clock();
    double result = 0;
    for (int i = 0; i < ARGUMENTS; i++) {
      result = call(function, chained ? arguments[i] + 0 * result : arguments[i], arguments[i + 1]);
      results[i] = result;
    }
    best = fmin(best, (double)(clock() - start));
  }
  return best * 1e9 / CLOCKS_PER_SEC / ARGUMENTS;
}

int main(void)
{
  static double ours[ARGUMENTS], systems[ARGUMENTS];
  for (size_t row = 0; row < sizeof rows / sizeof *rows; row++) {
    Random random = {1};
    for (int i = 0; i <= ARGUMENTS; i++)
      arguments[i] = random_between(&random, rows[row].low, rows[row].high);
    printf("%-5s from %5g to %5g: ", rows[row].name, rows[row].low, rows[row].high);
    for (int chained = 0; chained <= 1; chained++) {
      double our_time = nanoseconds_a_call(rows[row].ours, chained, ours);
      double systems_time = nanoseconds_a_call(rows[row].systems, chained, systems);
      printf("%s%4.1f ns (the system's %4.1f), ", chained ? "chained " : "", our_time,
             systems_time);
    }

    int differing = 0;
    for (int i = 0; i < ARGUMENTS; i++)
      differing += ours[i] != systems[i];
    printf("differing in %.2f%%\n", 100.0 * differing / ARGUMENTS);
  }
  return 0;
}
