/* Times the real `rebote`, from its launch to its end. */
#pragma once

#include "engine/number.h"
#include "support/play.h"
#include "support/program.h"

#include <stdio.h>

enum {
  TRIES = 3,
};

static inline double milliseconds_since(gint64 start)
{
  return (double)(g_get_monotonic_time() - start) / 1000;
}

static inline void show(const char *what, double value, const char *unit)
{
  printf("# %-52s %8s %s\n", what, number_rounded(value, 1).text, unit);
}

/* Each time is the best of a few, since other programs can only add to it. */
static inline double time_to_run(const char *arguments, int status)
{
  double best = G_MAXDOUBLE;
  for (int i = 0; i < TRIES; i++) {
    gint64 start = g_get_monotonic_time();
    g_auto(Outcome) outcome = rebote("%s", arguments);
    double taken = milliseconds_since(start);
    best = MIN(best, taken);
    g_assert_cmpint(outcome.status, ==, status);
  }
  return best;
}

static inline void keep_quiet(G_GNUC_UNUSED const char *domain, G_GNUC_UNUSED GLogLevelFlags level,
                              G_GNUC_UNUSED const char *message, G_GNUC_UNUSED void *data)
{
}

static inline void commands_init(int *count, char ***arguments)
{
  tests_init(count, arguments);
  g_log_set_handler("GLib", G_LOG_LEVEL_DEBUG, keep_quiet, NULL);
}
