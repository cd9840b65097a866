/* Opening a class in which every pupil did everything, and then checking all their code again. */
#include "class/class.h"
#include "class/made-up.h"

static double seconds_since(gint64 began)
{
  return (double)(g_get_monotonic_time() - began) / G_USEC_PER_SEC;
}

/* The first pupil's file, under another name and with another comment in each text. */
static void copy_pupil(const char *first, int number)
{
  g_autoptr(GString) text = g_string_new(first);
  g_autofree char *name = g_strdup_printf("Pupil %03d", number);
  g_autofree char *comment = g_strdup_printf("// %d\\n\n", number);
  g_autofree char *file = g_strdup_printf("class/%d.ini", number);
  g_auto(GStrv) parts = g_strsplit(first, "// 0\\n\n", -1);
  g_autofree char *joined = g_strjoinv(comment, parts);
  g_string_replace(g_string_assign(text, joined), "Pupil 000", name, 1);
  scratch_write(file, text->str);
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
