/* From asking the window for a class in which every pupil did everything, to seeing it. */
#include "class/made-up.h"
#include "ui/class/class-window.h"
#include "ui/desk.h"

#include <time.h>

typedef struct {
  gint64 real;
  double computing; /* in the window's own thread */
} Instant;

static Instant now(void)
{
  struct timespec spent;
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &spent);
  return (Instant){g_get_monotonic_time(), (double)spent.tv_sec + (double)spent.tv_nsec / 1e9};
}

static void report(const char *what, Instant began)
{
  desk_settle();
  g_print("  %s: %.2f s, of which %.2f s computing\n", what,
          (double)(now().real - began.real) / G_USEC_PER_SEC, now().computing - began.computing);
}

static void time_class(const char *folder)
{
  g_autoptr(Desk) desk = desk_open(NULL);
  Instant began = now();
  g_assert_true(window_open_class(desk, folder, NULL));
  report("the grid", began);
  const char *const names[] = {
    [VIEW_WORK] = "one pupil", [VIEW_ANSWERS] = "the answers", [VIEW_GAMES] = "the games"};
  for (ClassView view = VIEW_WORK; view <= VIEW_GAMES; view++) {
    began = now();
    class_page_show(desk->class_page, view);
    report(names[view], began);
  }
}

static void classes(void)
{
  g_autoptr(Library) library = library_new();
  make_up_pupil(library, "class", 0);
  g_autofree char *first = scratch_read("class/0.ini");
  g_autofree char *folder = scratch_path("class");
  for (int size = 30; size <= 300; size *= 10) {
    for (int number = 1; number < size; number++)
      copy_pupil(first, number);
    g_print("%d pupils\n", size);
    time_class(folder);
  }
}

int main(int count, char **arguments)
{
  desk_init(&count, &arguments);
  TEST(classes);
  return g_test_run();
}
