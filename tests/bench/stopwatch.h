/* Times a command of the real window, up to the end of the frame that shows its result. */
#pragma once

#include "ui/desk.h"

#include <stdlib.h>
#include <time.h>

enum {
  QUIET_MILLISECONDS = 60,
};

/* The thread's own processor time is the one to use on a machine that is busy with other work. */
static clockid_t stopwatch_clock = CLOCK_MONOTONIC;

static inline gint64 stopwatch_now(void)
{
  struct timespec now;
  clock_gettime(stopwatch_clock, &now);
  return now.tv_sec * G_USEC_PER_SEC + now.tv_nsec / 1000;
}

/* One turn of the main loop, in microseconds; or 0, after a short wait, if it had nothing to do. */
static inline gint64 time_a_turn(void)
{
  gint64 start = stopwatch_now();
  if (g_main_context_iteration(NULL, FALSE))
    return stopwatch_now() - start;
  g_usleep(1000);
  return 0;
}

static inline void note_frame(bool *is_shown)
{
  *is_shown = true;
}

/* All the window's work from the command to the end of the next frame, without the wait for that
 * frame's turn. */
static inline double time_once(Desk *desk, void (*command)(Desk *desk, int round), int round)
{
  bool is_shown = false;
  GdkFrameClock *clock = gtk_widget_get_frame_clock(GTK_WIDGET(desk));
  gint64 start = stopwatch_now();
  command(desk, round);
  gint64 work = stopwatch_now() - start;
  g_signal_connect_swapped(clock, "after-paint", G_CALLBACK(note_frame), &is_shown);
  gdk_frame_clock_request_phase(clock, GDK_FRAME_CLOCK_PHASE_PAINT);
  while (!is_shown)
    work += time_a_turn();
  g_signal_handlers_disconnect_by_data(clock, &is_shown);
  return (double)work / 1000;
}

/* The longest that a key could be kept waiting by what a command leaves for later: the longest turn
 * of the main loop, until the window has had next to nothing to do for a few frames. */
static inline double time_what_follows(void)
{
  gint64 longest = 0;
  for (gint64 quiet_from = g_get_monotonic_time();
       g_get_monotonic_time() - quiet_from < QUIET_MILLISECONDS * G_TIME_SPAN_MILLISECOND;) {
    gint64 turn = time_a_turn();
    longest = MAX(longest, turn);
    if (turn > G_TIME_SPAN_MILLISECOND)
      quiet_from = g_get_monotonic_time();
  }
  return (double)longest / 1000;
}

static inline int compare_times(const void *a, const void *b)
{
  return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static inline void print_times(const char *what, double *times, int count)
{
  qsort(times, (size_t)count, sizeof *times, compare_times);
  g_print("%-18s median %5.1f ms   95%% %5.1f ms   worst %5.1f ms\n", what, times[count / 2],
          times[count * 95 / 100], times[count - 1]);
}

static inline void report(Desk *desk, const char *what, void (*command)(Desk *desk, int round),
                          int rounds)
{
  g_autofree double *times = g_new(double, rounds);
  for (int round = 0; round < rounds; round++)
    times[round] = time_once(desk, command, round);
  print_times(what, times, rounds);
}

/* In a process of its own, so that each finds GTK's fonts and styles as cold as a user does. */
static inline void run_afresh(const void *test)
{
  if (g_test_subprocess()) {
    ((GTestFunc)test)();
    return;
  }
  g_test_trap_subprocess(NULL, 0,
                         G_TEST_SUBPROCESS_INHERIT_STDOUT | G_TEST_SUBPROCESS_INHERIT_STDERR);
  g_test_trap_assert_passed();
}
