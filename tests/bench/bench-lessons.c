/* What an author waits for: reloading, checking, listing, and being refused. */
#include "bench/commands.h"
#include "lesson/oversized.h"
#include "lesson/proof.h"

#include <time.h>

enum {
  INSTALLED = 500,
};

static double time_to_load(const char *folder)
{
  double best = G_MAXDOUBLE;
  for (int i = 0; i < TRIES; i++) {
    g_autoptr(Problems) problems = problems_new();
    gint64 start = g_get_monotonic_time();
    g_autoptr(Lesson) lesson = lesson_load(folder, problems);
    double taken = milliseconds_since(start);
    best = MIN(best, taken);
    g_assert_nonnull(lesson);
  }
  return best;
}

static void the_course(void)
{
  const GPtrArray *shelves = library_shelves(course());
  double slowest = 0;
  for (guint i = 0; i < shelves->len; i++) {
    double taken = time_to_load(((const Shelf *)shelves->pdata[i])->folder);
    slowest = MAX(slowest, taken);
  }
  show("lessons in the course", shelves->len, "");
  show("reading the slowest again (target 50)", slowest, "ms");
  show("checking them all", time_to_run("check", 0), "ms");
}

static void many_lessons(void)
{
  show("listing the course", time_to_run("list", 0), "ms");
  show("tracing one step", time_to_run("trace bounce/walls --ticks 0", 0), "ms");
  g_autofree char *own = own_lessons_folder();
  for (int i = 0; i < INSTALLED; i++) {
    g_auto(Outcome) outcome = rebote("new '%s/lesson-%d'", own, i);
    g_assert_cmpint(outcome.status, ==, 0);
  }
  show("listing, with 500 more lessons installed", time_to_run("list", 0), "ms");
  show("tracing, with 500 more lessons installed", time_to_run("trace bounce/walls --ticks 0", 0),
       "ms");
}

static double processor_time_to_check(const char *folder)
{
  clock_t start = clock();
  for (int i = 0; i < TRIES; i++) {
    g_autoptr(Problems) problems = problems_new();
    g_autoptr(Lesson) lesson = lesson_load(folder, problems);
    lesson_prove(lesson, problems);
    g_assert_cmpuint(problems->len, ==, 0);
  }
  return (double)(clock() - start);
}

/* The sample's two steps, over and over. */
static double time_to_load_and_prove(int steps)
{
  const char *first_step = strstr(sample_descriptor, "  - id");
  g_autoptr(GString) descriptor = g_string_new(HEAD);
  g_autoptr(GString) prose = g_string_new("# T\n");
  for (int i = 0; i < steps; i += 2) {
    const char *const ids[] = {"go", "sink"};
    g_autoptr(GString) two_steps = g_string_new(first_step);
    g_autoptr(GString) their_text = g_string_new(strstr(sample_prose, "## Go"));
    for (size_t j = 0; j < G_N_ELEMENTS(ids); j++) {
      g_autofree char *numbered = g_strdup_printf("%s-%d", ids[j], i);
      g_string_replace(two_steps, ids[j], numbered, 1);
      g_string_replace(their_text, ids[j], numbered, 1);
    }
    g_string_append(descriptor, two_steps->str);
    g_string_append(prose, their_text->str);
  }
  scratch_write("mine/lesson.yaml", descriptor->str);
  scratch_write("mine/en.md", prose->str);

  g_autofree char *folder = scratch_path("mine");
  g_autofree char *what = g_strdup_printf("reading a lesson of %d steps", steps);
  show(what, time_to_load(folder), "ms");
  return processor_time_to_check(folder);
}

static void many_steps(void)
{
  double short_lesson = time_to_load_and_prove(50);
  double long_lesson = time_to_load_and_prove(500);
  show("checking 500 steps, against 50 (target about 10)", long_lesson / short_lesson, "times");
}

static void the_limits(void)
{
  for (size_t i = 0; i < G_N_ELEMENTS(oversized); i++) {
    oversized_write(&oversized[i]);
    g_autofree char *what = g_strdup_printf("%s (target 1000)", oversized[i].name);
    show(what, time_to_run("check ./mine", oversized[i].refusal ? 1 : 0), "ms");
  }
}

int main(int count, char **arguments)
{
  commands_init(&count, &arguments);
  TEST(the_course);
  TEST(many_lessons);
  TEST(many_steps);
  TEST(the_limits);
  return g_test_run();
}
