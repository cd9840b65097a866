/* Runs a benchmark's case in several new processes, and keeps the least time for each thing that it
 * measures. On a shared machine any one time may be doubled by others' work. */
#pragma once

#include "bench/stopwatch.h"

enum {
  RUNS = 3,
  FRAME_MILLISECONDS = 16,
};

typedef struct {
  char name[80];
  double least, most;
} Result;

/* Each run reads the results of those before it from a file, and writes them back. */
static const char RESULTS_FILE[] = "REBOTE_RESULTS";

static inline GArray *results_read(void)
{
  g_autofree char *bytes = NULL;
  gsize size = 0;
  g_assert_true(g_file_get_contents(g_getenv(RESULTS_FILE), &bytes, &size, NULL));
  return g_array_append_vals(g_array_new(FALSE, FALSE, sizeof(Result)), bytes,
                             (guint)(size / sizeof(Result)));
}

static GArray *results;

G_GNUC_PRINTF(2, 3) static inline void note_time(double milliseconds, const char *format, ...)
{
  Result result = {.least = milliseconds, .most = milliseconds};
  va_list arguments;
  va_start(arguments, format);
  g_vsnprintf(result.name, sizeof result.name, format, arguments);
  va_end(arguments);
  for (guint i = 0; i < results->len; i++) {
    Result *known = &g_array_index(results, Result, i);
    if (g_str_equal(known->name, result.name)) {
      known->least = fmin(known->least, milliseconds);
      known->most = fmax(known->most, milliseconds);
      return;
    }
  }
  g_array_append_val(results, result);
}

typedef struct {
  GTestFunc measure;
  void (*print)(const GArray *results);
} Case;

static inline void run_best_of(const void *data)
{
  const Case *each = data;
  if (g_test_subprocess()) {
    results = results_read();
    each->measure();
    g_assert_true(g_file_set_contents(g_getenv(RESULTS_FILE), results->data,
                                      (gssize)(results->len * sizeof(Result)), NULL));
    return;
  }
  g_autofree char *path = scratch_path("results");
  scratch_write("results", "");
  g_setenv(RESULTS_FILE, path, TRUE);
  for (int run = 0; run < RUNS; run++)
    run_afresh(NULL);
  g_autoptr(GArray) all = results_read();
  each->print(all);
}

static inline void print_result(const Result *result)
{
  g_print("%-52s best %5.1f ms   worst %5.1f ms%s\n", result->name, result->least, result->most,
          result->least > FRAME_MILLISECONDS ? "   over a frame" : "");
}

static inline void print_each(const GArray *all)
{
  for (guint i = 0; i < all->len; i++)
    print_result(&g_array_index(all, Result, i));
}
