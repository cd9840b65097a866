#include "engine/names.h"
#include "support/play.h"
#include "support/program.h"

#include <math.h>
#include <string.h>

static void numbers_are_read_as_people_type_them(void)
{
  static const struct {
    const char *text;
    double value;
  } typed[] = {
    {"1.5", 1.5},       {"1,5", 1.5},      {" -1,25 ", -1.25},     {"−3", -3},
    {"+2", 2},          {",5", 0.5},       {"2e3", 2000},          {"0,125", 0.125},
    {"1,2345", 1.2345}, {"1.000", 1},      {"1234,567", 1234.567}, {"180°", PI},
    {"90 º", PI / 2},   {"90DEG", PI / 2}, {"12,5%", 0.125},
  };
  for (size_t i = 0; i < G_N_ELEMENTS(typed); i++) {
    double value = NAN;
    g_assert_true(number_parse(typed[i].text, &value, NULL));
    g_assert_cmpfloat_with_epsilon(value, typed[i].value, 1e-12);
  }
}

static void assert_refused(const char *text, const char *cause)
{
  double value = 7;
  g_autoptr(GError) error = NULL;
  g_assert_false(number_parse(text, &value, &error));
  assert_contains(error->message, text);
  assert_contains(error->message, cause);
  g_assert_cmpfloat(value, ==, 7);
}

static void what_is_not_one_finite_number_is_refused(void)
{
  const char *const texts[] = {"",     "-",   "five",  "nan",     "inf", "1e999",
                               "0x10", "1 2", "1.2.3", "1.000,5", "5px", "%"};
  for (size_t i = 0; i < G_N_ELEMENTS(texts); i++)
    assert_refused(texts[i], "not a finite number");
}

static void a_comma_that_may_mean_thousands_is_refused(void)
{
  assert_refused("1,000", "ambiguous");
  assert_refused("−12,500", "ambiguous");
  g_autoptr(GError) error = NULL;
  g_assert_false(number_parse_whole("1,000", 0, 5000, &(gint64){0}, &error));
  assert_contains(error->message, "ambiguous");
}

static void a_whole_number_keeps_within_its_bounds(void)
{
  gint64 value = 0;
  g_assert_true(number_parse_whole("10", 1, 10, &value, NULL));
  g_assert_cmpint(value, ==, 10);
  const char *const texts[] = {"0", "11", "1.5", "", "99999999999999999999"};
  for (size_t i = 0; i < G_N_ELEMENTS(texts); i++)
    g_assert_false(number_parse_whole(texts[i], 1, 10, &value, NULL));
}

static void an_exact_number_reads_back_the_same(void)
{
  g_assert_cmpstr(number_exact(0.1).text, ==, "0.1");
  g_assert_cmpstr(number_exact(-275).text, ==, "-275");
  g_autoptr(GRand) random = g_rand_new_with_seed(1);
  for (int i = 0; i < 20000; i++) {
    double value = ldexp(g_rand_double_range(random, -1, 1), g_rand_int_range(random, -1000, 1000));
    double again = NAN;
    g_assert_true(number_parse(number_exact(value).text, &again, NULL));
    g_assert_cmpfloat(again, ==, value);
  }
}

static void a_rounded_number_is_short_and_has_no_minus_zero(void)
{
  g_assert_cmpstr(number_rounded(2.0 / 3, 2).text, ==, "0.67");
  g_assert_cmpstr(number_rounded(-5.5, 3).text, ==, "−5.5");
  g_assert_cmpstr(number_rounded(-0.001, 2).text, ==, "0");
  g_assert_cmpstr(number_rounded(1e20, 2).text, ==, "1e+20");
}

static void a_name_is_suggested_only_when_it_is_near(void)
{
  static const char *const known[] = {"ball.vx", "ball.radius", "gravity"};
  Names names = NAMES(known, G_N_ELEMENTS(known));
  g_assert_cmpint(names_find(names, "GRAVITY", "", NULL), ==, 2);
  g_assert_cmpstr(names_nearest(names, "garvity"), ==, "gravity");
  g_assert_cmpstr(names_nearest(names, "ball_radio"), ==, "ball.radius");
  g_assert_null(names_nearest(names, "wind"));
  g_assert_null(names_nearest(names, ""));
}

static void a_name_is_quoted_as_one_line_of_utf8(void)
{
  g_autoptr(GError) error = NULL;
  names_find((Names){0}, "a\xce/\033b\n", "unknown lesson", &error);
  g_assert_cmpstr(error->message, ==, "unknown lesson “a\uFFFD/ b ”");
}

int main(int count, char **arguments)
{
  tests_init(&count, &arguments);
  TEST(numbers_are_read_as_people_type_them);
  TEST(what_is_not_one_finite_number_is_refused);
  TEST(a_comma_that_may_mean_thousands_is_refused);
  TEST(a_whole_number_keeps_within_its_bounds);
  TEST(an_exact_number_reads_back_the_same);
  TEST(a_rounded_number_is_short_and_has_no_minus_zero);
  TEST(a_name_is_suggested_only_when_it_is_near);
  TEST(a_name_is_quoted_as_one_line_of_utf8);
  return g_test_run();
}
