/* The pages under docs/ that the program writes say what it would write now. */
#include "support/play.h"
#include "support/program.h"

static void assert_current(const char *name, const char *command)
{
  g_autofree char *path = g_test_build_filename(G_TEST_DIST, "..", "docs", name, NULL);
  g_autofree char *page = scratch_read(path);
  g_auto(Outcome) outcome = rebote("%s", command);
  g_assert_cmpstr(outcome.err, ==, "");
  if (!g_str_equal(page, outcome.out))
    g_test_fail_printf("docs/%s is out of date: run meson compile -C build docs", name);
}

static void the_library_is_current(void)
{
  assert_current("learners/library.md", "library --lang en");
  assert_current("es/alumnado/biblioteca.md", "library --lang es");
}

static void the_list_of_bugs_is_current(void)
{
  assert_current("learners/bugs.md", "bugs --lang en");
  assert_current("es/alumnado/fallos.md", "bugs --lang es");
}

static void the_guide_is_current(void)
{
  assert_current("teachers/guide.md", "guide --lang en");
  assert_current("es/docentes/guia.md", "guide --lang es");
}

static void the_reference_is_current(void)
{
  assert_current("teachers/reference.md", "reference --lang en");
  assert_current("es/docentes/referencia.md", "reference --lang es");
}

int main(int count, char **arguments)
{
  tests_init(&count, &arguments);
  TEST(the_library_is_current);
  TEST(the_list_of_bugs_is_current);
  TEST(the_guide_is_current);
  TEST(the_reference_is_current);
  return g_test_run();
}
