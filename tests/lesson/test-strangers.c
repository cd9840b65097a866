/* A lesson from a stranger is safe to open. */
#include "oversized.h"
#include "support/markup.h"

#include <glib/gstdio.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

static Outcome rebote_in_256_mb(const char *arguments)
{
  struct rlimit usual;
  g_assert_cmpint(getrlimit(RLIMIT_AS, &usual), ==, 0);
  /* AddressSanitizer reserves terabytes of addresses. */
#ifndef __SANITIZE_ADDRESS__
  g_assert_cmpint(setrlimit(RLIMIT_AS, &(struct rlimit){256 << 20, usual.rlim_max}), ==, 0);
#endif
  Outcome outcome = rebote("%s", arguments);
  g_assert_cmpint(setrlimit(RLIMIT_AS, &usual), ==, 0);
  return outcome;
}

static void past_a_limit_it_is_refused_in_little_memory_and_few_words(void)
{
  for (size_t i = 0; i < G_N_ELEMENTS(oversized); i++) {
    g_test_message("%s", oversized[i].name);
    oversized_write(&oversized[i]);
    g_auto(Outcome) outcome = rebote_in_256_mb("check ./mine");
    const char *refusal = oversized[i].refusal;
    assert_contains(outcome.err, refusal ? refusal : "");
    g_assert_cmpint(outcome.status, ==, refusal ? 1 : 0);
    g_assert_cmpint(count_lines(outcome.err), <=, MAX_PROBLEMS + 1);
    g_assert_cmpuint(strcspn(outcome.err, "\n"), <, 2000);
  }
}

static void a_huge_input_file_is_refused_unread(void)
{
  scratch_write("huge.txt", "");
  g_autofree char *path = scratch_path("huge.txt");
  g_assert_cmpint(truncate(path, 300 << 20), ==, 0);
  g_auto(Outcome) outcome = rebote_in_256_mb("trace bounce/walls --input huge.txt");
  g_assert_cmpstr(outcome.err, ==, "huge.txt: the file is over the limit of 256 MB\n");
}

static void link_in_place_of(const char *name, const char *target)
{
  g_autofree char *path = scratch_path(name);
  g_unlink(path);
  g_assert_cmpint(symlink(target, path), ==, 0);
}

static void it_reads_nothing_outside_its_folder(void)
{
  scratch_write("mine-private/diary", "private-words: yes\n## Private {#private-words}\n");
  const char *const files[] = {"mine/es.md", "mine/lesson.yaml"};
  sample_write();
  for (size_t i = 0; i < G_N_ELEMENTS(files); i++) {
    link_in_place_of(files[i], "../mine-private/diary");
    g_auto(Outcome) outcome = rebote("check ./mine");
    g_autofree char *refusal =
      g_strconcat(files[i], ":1: this must be an ordinary file inside", NULL);
    assert_contains(outcome.err, refusal);
    g_assert_null(strstr(outcome.err, "private-words"));
  }
}

static void a_link_within_its_folder_is_fine(void)
{
  sample_write();
  link_in_place_of("mine/es.md", "en.md");
  assert_checks_well("./mine");
}

static void a_pipe_is_not_waited_on(void)
{
  sample_write();
  g_autofree char *path = scratch_path("mine/es.md");
  g_assert_cmpint(mkfifo(path, 0600), ==, 0);
  g_auto(Outcome) outcome = rebote("check ./mine");
  assert_contains(outcome.err, "must be an ordinary file");
}

static char *markup_of(const char *markdown)
{
  g_autofree char *text = g_strconcat("# T\n", markdown, NULL);
  g_autoptr(Problems) problems = problems_new();
  g_autoptr(Prose) prose = prose_parse(text, "en.md", "en", problems);
  g_assert_cmpuint(problems->len, ==, 0);
  return g_strdup(prose_passage(prose, "")->body);
}

static void assert_shown_as(const char *markdown, const char *expected)
{
  g_autofree char *markup = markup_of(markdown);
  g_autofree char *unlinked = markup_without_links(markup);
  g_autofree char *shown = NULL;
  g_assert_true(pango_parse_markup(unlinked, -1, 0, NULL, &shown, NULL, NULL));
  g_assert_cmpstr(shown, ==, expected);
}

static void its_text_stays_text(void)
{
  const char *const as_typed[] = {"a <b>bold</b> & %s %n", "<span size=\"9999999\">big</span>",
                                  "</b></markup>", "<script>\nalert(1)\n</script>",
                                  "x <a href=\"file:///a\">y</a>"};
  for (size_t i = 0; i < G_N_ELEMENTS(as_typed); i++)
    assert_shown_as(as_typed[i], as_typed[i]);
  assert_shown_as("`a < b && c`", "a < b && c");
  assert_shown_as("***a **b** c***", "a b c");
  assert_shown_as("1. a\n   1. b\n   2. c\n2. d", "1. a\n\n1. b\n\n2. c\n\n2. d");
}

static void only_web_addresses_are_links(void)
{
  g_autofree char *web = markup_of("[a](HTTPS://a.org/?b&c=\"d)");
  g_assert_cmpstr(web, ==, "<a href=\"HTTPS://a.org/?b&amp;c=&quot;d\">a</a>");
  const char *const others[] = {"[a](file:///notes)", "[a](javascript:go)", "[a](../notes)",
                                "[a](mailto:a@a.org)", "![a](https://a.org/a.png)"};
  for (size_t i = 0; i < G_N_ELEMENTS(others); i++) {
    g_autofree char *markup = markup_of(others[i]);
    g_assert_cmpstr(markup, ==, "a");
  }
}

static void it_cannot_command_the_terminal(void)
{
  g_autofree char *own = own_lessons_folder();
  g_autofree char *descriptor = g_build_filename(own, "a", "lesson.yaml", NULL);
  g_autofree char *prose = g_build_filename(own, "a", "en.md", NULL);
  scratch_write(descriptor, HEAD "- id: a\n");
  scratch_write(prose, "# T\n## A&#27;b&#10;c&#9;%s {#a}\n");
  g_auto(Outcome) listed = rebote("list");
  assert_contains(listed.out, "a/a\t-\tA b c %s\n");

  scratch_write(descriptor, "format: 1\nsteps: a\nscene: \"%n\\e[2J\"\n");
  g_auto(Outcome) checked = rebote("check a");
  assert_contains(checked.err, "unknown scene “%n [2J”");
}

static void check_markup(const Lesson *lesson)
{
  for (guint i = 0; i < lesson->proses->len; i++)
    assert_prose_parses(lesson->proses->pdata[i]);
}

static void all_the_markup_of_the_course_parses(void)
{
  for_each_lesson(check_markup);
}

int main(int count, char **arguments)
{
  tests_init(&count, &arguments);
  TEST(past_a_limit_it_is_refused_in_little_memory_and_few_words);
  TEST(a_huge_input_file_is_refused_unread);
  TEST(it_reads_nothing_outside_its_folder);
  TEST(a_link_within_its_folder_is_fine);
  TEST(a_pipe_is_not_waited_on);
  TEST(its_text_stays_text);
  TEST(only_web_addresses_are_links);
  TEST(it_cannot_command_the_terminal);
  TEST(all_the_markup_of_the_course_parses);
  return g_test_run();
}
