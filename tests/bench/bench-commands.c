/* The commands that write files or read other people's, on small and large inputs. The window's
 * Save dialogs call the same functions. */
#include "bench/commands.h"
#include "bench/large-games.h"
#include "class/class.h"
#include "class/made-up.h"
#include "class/reports.h"
#include "lesson/archive.h"

#include <cairo.h>
#include <time.h>

static void time_command(const char *format, ...) G_GNUC_PRINTF(1, 2);

static void time_command(const char *format, ...)
{
  va_list values;
  va_start(values, format);
  g_autofree char *arguments = g_strdup_vprintf(format, values);
  va_end(values);
  show(arguments, time_to_run(arguments, 0), "ms");
}

static void games(void)
{
  for (int lines = 50; lines <= 5000; lines *= 10) {
    g_autofree char *file = g_strdup_printf("%d-lines.c", lines);
    g_autofree char *text = long_game(lines);
    scratch_write(file, text);
    time_command("export %s -o game.html", file);
    time_command("check %s", file);
  }
}

static void asking_why(void)
{
  scratch_write("dots.c", dots_game);
  time_command("trace dots.c --ticks 3600 --only started");
  time_command("explain dots.c --ticks 3600 --why 'dots[5].vx'");
  time_command("explain dots.c --ticks 3600 --why started");
}

static void documents(void)
{
  time_command("worksheet bounce -o sheet.pdf");
  time_command("worksheet your-pong --answers -o key.pdf");
  time_command("guide your-pong -o guide.pdf");
  time_command("guide -o guide.pdf");
  time_command("library -o library.pdf");
}

/* Its pictures are noise, which does not shrink, and are only carried. */
static void make_lesson(int pictures)
{
  g_auto(Outcome) made = rebote("new lesson-%d", pictures);
  g_autofree char *file = g_strdup_printf("lesson-%d/en.md", pictures);
  g_autofree char *first_words = scratch_read(file);
  g_autoptr(GString) words = g_string_new(first_words);
  const char *first_step_text = strchr(strstr(first_words, "\n## ") + 1, '\n');
  cairo_surface_t *noise = cairo_image_surface_create(CAIRO_FORMAT_RGB24, 580, 580);
  guint32 *dots = (guint32 *)cairo_image_surface_get_data(noise);
  Random random = {1};
  for (int i = 0; i < 580 * 580; i++)
    dots[i] = (guint32)random_below(&random, 1 << 24);
  cairo_surface_mark_dirty(noise);
  for (int i = 0; i < pictures; i++) {
    g_autofree char *name = g_strdup_printf("lesson-%d/%d.png", pictures, i);
    g_autofree char *path = scratch_path(name);
    cairo_surface_write_to_png(noise, path);
    g_autofree char *link = g_strdup_printf("\n\n![Noise](%d.png)\n", i);
    g_string_insert(words, first_step_text - first_words, link);
  }
  cairo_surface_destroy(noise);
  scratch_write(file, words->str);
}

static void zips(void)
{
  for (int pictures = 0; pictures <= 30; pictures += 30) {
    make_lesson(pictures);
    g_autofree char *name = g_strdup_printf("lesson-%d", pictures);
    g_autofree char *folder = scratch_path(name);
    g_autoptr(Problems) problems = problems_new();
    g_autoptr(Lesson) lesson = lesson_load(folder, problems);
    g_assert_true(problems_are_none(problems, NULL));
    gint64 start = g_get_monotonic_time();
    g_autoptr(GBytes) zip = lesson_zipped(lesson, NULL);
    double taken = milliseconds_since(start);
    g_autofree char *size = g_format_size(g_bytes_get_size(zip));
    g_autofree char *what = g_strdup_printf("zipping a lesson of %s", size);
    show(what, taken, "ms");
    g_autofree char *path = g_strconcat(folder, ".zip", NULL);
    g_file_set_contents(path, g_bytes_get_data(zip, NULL), (gssize)g_bytes_get_size(zip), NULL);
    time_command("check ./%s.zip", name);
  }
}

static void time_report(Class *class, const char *name)
{
  g_autofree char *path = scratch_path(name);
  g_autoptr(GPtrArray) left_out = g_ptr_array_new_with_free_func(g_free);
  gint64 start = g_get_monotonic_time();
  g_assert_true(class_save(class, path, left_out, NULL));
  show(name, milliseconds_since(start), "ms");
}

/* Every pupil did everything, and no two have the same text. */
static void classes(void)
{
  make_up_pupil(course(), "class", 0);
  g_autofree char *first = scratch_read("class/0.ini");
  g_autofree char *folder = scratch_path("class");
  for (int size = 30; size <= 300; size *= 10) {
    for (int number = 1; number < size; number++)
      copy_pupil(first, number);
    gint64 start = g_get_monotonic_time();
    clock_t processor_start = clock();
    g_autoptr(Class) class = class_open(folder, NULL);
    g_autofree char *what = g_strdup_printf("reading a class of %u", class->pupils->len);
    show(what, milliseconds_since(start), "ms");
    time_report(class, "their-games.html");
    if (size > 30)
      continue;
    class_collect_marks(class, true);
    show("all their marks", milliseconds_since(start), "ms");
    show("  of processor time, on all cores",
         1000.0 * (double)(clock() - processor_start) / CLOCKS_PER_SEC, "ms");
    time_report(class, "their-table.csv");
    time_report(class, "their-report.pdf");
  }
}

int main(int count, char **arguments)
{
  commands_init(&count, &arguments);
  TEST(games);
  TEST(asking_why);
  TEST(documents);
  TEST(zips);
  TEST(classes);
  return g_test_run();
}
