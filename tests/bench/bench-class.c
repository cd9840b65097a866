/* Opening a class in which every pupil did everything, and then checking all their code again. */
#include "class/class.h"
#include "class/made-up.h"

static double seconds_since(gint64 began)
{
  return (double)(g_get_monotonic_time() - began) / G_USEC_PER_SEC;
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
    gint64 began = g_get_monotonic_time();
    g_autoptr(Class) class = class_open(folder, NULL);
    g_print("%u pupils, %u steps: open in %.2f s\n", class->pupils->len, class->steps->len,
            seconds_since(began));
    if (size == 30 && class_collect_marks(class, true))
      g_print("all their marks in %.1f s\n", seconds_since(began));
  }
}

int main(int count, char **arguments)
{
  tests_init(&count, &arguments);
  TEST(classes);
  return g_test_run();
}
