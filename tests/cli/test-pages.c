/* The pages under docs/ that the program writes say what it would write now. */
#include "support/play.h"
#include "support/program.h"

static void assert_current(const char *command)
{
  g_autofree char *name = g_strconcat(command, ".md", NULL);
  g_autofree char *path = g_test_build_filename(G_TEST_DIST, "..", "docs", name, NULL);
  g_autofree char *page = scratch_read(path);
  g_auto(Outcome) outcome = rebote("%s --lang en", command);
  g_assert_cmpstr(outcome.err, ==, "");
  if (!g_str_equal(page, outcome.out))
    g_test_fail_printf("docs/%s is out of date: run meson compile -C build docs", name);
}

static void the_reference_is_current(void)
{
  assert_current("reference");
}

static void the_list_of_bugs_is_current(void)
{
  assert_current("bugs");
}

static void the_library_is_current(void)
{
  assert_current("library");
  g_autofree char *path = g_test_build_filename(G_TEST_DIST, "..", "docs", "biblioteca.md", NULL);
  g_autofree char *page = scratch_read(path);
  g_auto(Outcome) spanish = rebote("library --lang es");
  g_assert_true(g_str_equal(page, spanish.out));
}

int main(int count, char **arguments)
{
  tests_init(&count, &arguments);
  TEST(the_reference_is_current);
  TEST(the_list_of_bugs_is_current);
  TEST(the_library_is_current);
  return g_test_run();
}
