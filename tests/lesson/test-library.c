/* Installed lessons: the course, and a user's own. */
#include "config.h"
#include "sample.h"

#include <gio/gio.h>

static void put(const char *parent, const char *id, const char *file, const char *text)
{
  g_autofree char *path = g_build_filename(parent, id, file, NULL);
  scratch_write(path, text);
}

static void install(const char *id, const char *file, const char *text)
{
  g_autofree char *own = own_lessons_folder();
  put(own, id, file, text);
}

static void a_broken_lesson_does_not_stop_the_others(void)
{
  install("broken", "lesson.yaml", "format: 1\nscene: [\n");
  install("sound", "lesson.yaml", sample_descriptor);
  install("sound", "en.md", sample_prose);

  g_auto(Outcome) listed = rebote("list");
  assert_contains(listed.out, "bounce/sticky\tbug\tThe ball gets stuck in the wall\n");
  assert_contains(listed.out, "sound/go\t-\tGo\n");
  assert_contains(listed.err, "broken/lesson.yaml:2: ");
  g_assert_cmpint(listed.status, ==, 1);

  g_auto(Outcome) checked = rebote("check broken sound");
  assert_contains(checked.out, "sound: all is well");
  g_assert_cmpint(count_lines(checked.err), ==, 1);
  g_assert_cmpint(checked.status, ==, 1);

  g_auto(Outcome) traced = rebote("trace sound/go");
  g_assert_cmpstr(traced.err, ==, "");
}

static void a_lesson_cannot_take_anothers_id(void)
{
  install("Bounce", "lesson.yaml", sample_descriptor);
  install("Bounce", "en.md", sample_prose);
  g_auto(Outcome) listed = rebote("list");
  assert_contains(listed.err, "another lesson is already called “Bounce”");
  g_assert_null(strstr(listed.out, "ounce/go\t"));
  g_auto(Outcome) traced = rebote("trace Bounce/sticky");
  g_assert_cmpint(traced.status, ==, 0);
}

static void assert_titled(const char *language, const char *title)
{
  g_auto(Outcome) listed = rebote("list --lang %s", language);
  g_autofree char *line = g_strdup_printf("mine/a\t-\t%s\n", title);
  assert_contains(listed.out, line);
  assert_checks_well("mine");
}

static void a_lesson_falls_back_to_english_and_then_to_any_language(void)
{
  install("mine", "lesson.yaml", "format: 1\nscene: court\nsteps: [{id: a}]\n");
  install("mine", "notes.md", "Not a language, so not read.");
  g_auto(Outcome) wordless = rebote("check mine");
  assert_contains(wordless.err, "the lesson has no text");

  install("mine", "pt.md", "# T\n## Olá {#a}\n");
  assert_titled("es", "Olá");
  install("mine", "en.md", "# T\n## Hello {#a}\n");
  assert_titled("es", "Hello");
  install("mine", "es.md", "# T\n## Hola {#a}\n");
  assert_titled("es", "Hola");
  assert_titled("en", "Hello");
}

static void languages_are_few_and_not_repeated(void)
{
  sample_write();
  scratch_write("mine/EN.md", sample_prose);
  g_auto(Outcome) repeated = rebote("check ./mine");
  assert_contains(repeated.err, "./mine/en.md:1: ./mine/EN.md is in this language too");

  for (char name[] = "mine/za.md"; name[6] <= 'z'; name[6]++)
    scratch_write(name, sample_prose);
  g_auto(Outcome) many = rebote("check ./mine");
  assert_contains(many.err, "at most 8 languages");
}

/* The program finds its course beside itself, so a copy elsewhere has a course of our making. */
static Outcome check_with_a_copy(const char *arguments)
{
  g_autofree char *usual = g_strdup(g_getenv("REBOTE"));
  g_autofree char *path = scratch_path("bin/rebote");
  g_autoptr(GFile) from = g_file_new_for_path(usual);
  g_autoptr(GFile) to = g_file_new_for_path(path);
  g_assert_true(g_file_copy(from, to, G_FILE_COPY_OVERWRITE, NULL, NULL, NULL, NULL));
  g_setenv("REBOTE", path, TRUE);
  Outcome outcome = rebote("check %s", arguments);
  g_setenv("REBOTE", usual, TRUE);
  return outcome;
}

static void a_lesson_of_the_course_needs_both_languages(void)
{
  g_auto(Outcome) empty = check_with_a_copy("");
  assert_contains(empty.err, "no lessons are installed");

  const char *lessons = "bin/" COURSE_FROM_PROGRAM;
  put(lessons, "first", "lesson.yaml", sample_descriptor);
  put(lessons, "first", "en.md", sample_prose);
  put(lessons, "first", "pt.md", sample_prose);
  g_auto(Outcome) all = check_with_a_copy("");
  g_auto(Outcome) named = check_with_a_copy("first");
  assert_contains(all.err, "needs both en.md and es.md");
  g_assert_cmpstr(named.err, ==, all.err);

  put(lessons, "first", "es.md", sample_prose);
  g_auto(Outcome) whole = check_with_a_copy("");
  g_assert_cmpint(whole.status, ==, 0);
}

int main(int count, char **arguments)
{
  /* Copying a file must not start a search for network file systems. */
  g_setenv("GIO_USE_VFS", "local", TRUE);
  tests_init(&count, &arguments);
  TEST(a_broken_lesson_does_not_stop_the_others);
  TEST(a_lesson_cannot_take_anothers_id);
  TEST(a_lesson_falls_back_to_english_and_then_to_any_language);
  TEST_ON_UNIX(languages_are_few_and_not_repeated);
  TEST(a_lesson_of_the_course_needs_both_languages);
  return g_test_run();
}
