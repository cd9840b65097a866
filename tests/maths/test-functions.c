/* The maths functions against the system's long double ones, which carry 11 or more extra bits. */
#include "maths/maths.h"
#include "support/play.h"

#include <float.h>
#include <string.h>

enum {
  TRIES = 20000,
};

typedef struct {
  const char *name;
  double (*of_one)(double);
  long double (*long_of_one)(long double);
  double (*of_two)(double, double);
  long double (*long_of_two)(long double, long double);
  double low, high; /* where it is mostly used */
  guint64 digest;   /* of its results for the seeded arguments */
} Function;

#define ONE(function) .name = #function, .of_one = maths_##function, .long_of_one = function##l
#define TWO(function) .name = #function, .of_two = maths_##function, .long_of_two = function##l

/* A digest that changes means that saved replays may no longer match. */
static const Function functions[] = {
  {ONE(sin), .low = -7, .high = 7, .digest = 0xD4958FC1E0690482},
  {ONE(cos), .low = -7, .high = 7, .digest = 0x456F11B191442D04},
  {ONE(tan), .low = -7, .high = 7, .digest = 0xA8E052E80D1469FC},
  {ONE(asin), .low = -1, .high = 1, .digest = 0x68FB9461176E3EB7},
  {ONE(acos), .low = -1, .high = 1, .digest = 0x133D1CA953691F78},
  {ONE(atan), .low = -4, .high = 4, .digest = 0x57DDB7C8DF3FE0DD},
  {TWO(atan2), .low = -500, .high = 500, .digest = 0xA0816EE76ACFC288},
  {TWO(hypot), .low = -500, .high = 500, .digest = 0x94B6E51AB04B734A},
  {TWO(pow), .low = 0, .high = 20, .digest = 0xD1AB220B0A90A065},
  {ONE(exp), .low = -750, .high = 750, .digest = 0x5A3B246E31D1A32B},
  {ONE(log), .low = 0, .high = 4, .digest = 0x74781BB512F0F5C5},
  {ONE(log2), .low = 0, .high = 4, .digest = 0xB8D4C18334D3C6A3},
  {ONE(log10), .low = 0, .high = 4, .digest = 0xD5CB5059472A544C},
  {ONE(cbrt), .low = -100, .high = 100, .digest = 0x3944A2EBBA4D4ABF},
};

static const Function *const functions_end = functions + G_N_ELEMENTS(functions);

static double call(const Function *function, double x, double y)
{
  return function->of_one ? function->of_one(x) : function->of_two(x, y);
}

/* A correctly rounded result is within half a unit in its last place. */
static void assert_right(const Function *function, double x, double y)
{
  double result = call(function, x, y);
  long double truth = function->of_one ? function->long_of_one(x) : function->long_of_two(x, y);
  double rounded = (double)truth;
  if (isnan(rounded) ? isnan(result) : result == rounded && !signbit(result) == !signbit(rounded))
    return;

  double unit = nextafter(fabs(rounded), INFINITY) - fabs(rounded);
  /* A result too small for all 53 bits is rounded twice. */
  double allowed = fabs(rounded) < DBL_MIN ? 0.76 : 0.502;
  /* Where long double is no longer than double, the system's answer has its own error. */
  allowed += LDBL_MANT_DIG > DBL_MANT_DIG ? 0 : 4;
  if (result == rounded || !(fabsl(result - truth) / unit <= allowed))
    g_error("%s(%a, %a) is %a, not %La", function->name, x, y, result, truth);
}

static double argument(const Function *function, Random *random)
{
  double usual = random_between(random, function->low, function->high);
  switch (random_below(random, 6)) {
  case 0:
    return ldexp(usual, random_below(random, 2100) - 1080);
  case 1:
    return ldexp(usual, random_below(random, 80) - 40);
  case 2:
    return 1 - ldexp(usual, -random_below(random, 60));
  default:
    return usual;
  }
}

static void every_function_rounds_all_but_correctly(void)
{
  for (const Function *function = functions; function < functions_end; function++) {
    Random random = {1};
    for (int i = 0; i < TRIES; i++) {
      double x = argument(function, &random);
      assert_right(function, x, argument(function, &random));
    }
  }
}

static void every_function_gives_the_same_bits_on_every_machine(void)
{
  for (const Function *function = functions; function < functions_end; function++) {
    Random random = {2};
    guint64 digest = 0;
    for (int i = 0; i < TRIES; i++) {
      double x = argument(function, &random);
      double result = call(function, x, argument(function, &random));
      guint64 bits = 0;
      if (!isnan(result))
        memcpy(&bits, &result, sizeof bits);
      digest = (digest ^ bits ^ digest >> 32) * 0x100000001B3;
    }
    g_assert_cmphex(digest, ==, function->digest);
  }
}

static void special_values_give_what_c_says(void)
{
  static const double sizes[] = {
    0,      DBL_TRUE_MIN, DBL_MIN, 1e-200,      0x1p-27,     0.5,     1,        1.5,  2,
    3,      709.78,       709.79,  745.13,      745.14,      1024,    1074,     1075, 0x1p53 - 1,
    0x1p53, 0x1p64,       1e200,   1 + 0x1p-52, 1 - 0x1p-53, DBL_MAX, INFINITY, NAN};
  const int count = 2 * G_N_ELEMENTS(sizes);
  for (const Function *function = functions; function < functions_end; function++) {
    for (int i = 0; i < count; i++)
      for (int j = 0; j < count; j++)
        assert_right(function, i % 2 ? -sizes[i / 2] : sizes[i / 2],
                     j % 2 ? -sizes[j / 2] : sizes[j / 2]);
  }
}

static void of_two_zeros_fmin_and_fmax_give_the_second(void)
{
  volatile double plus = 0;
  volatile double minus = -plus;
  g_assert_true(signbit(fmin(plus, minus)) && signbit(fmax(plus, minus)));
  g_assert_false(signbit(fmin(minus, plus)) || signbit(fmax(minus, plus)));
  g_assert_true(fmin(1, NAN) == 1 && fmin(NAN, 1) == 1 && fmax(1, NAN) == 1 && fmax(NAN, 1) == 1);
}

static void angles_next_to_a_right_angle_keep_all_their_digits(void)
{
  static const Function circular[] = {{ONE(sin)}, {ONE(cos)}, {ONE(tan)}};
  for (size_t i = 0; i < G_N_ELEMENTS(circular); i++)
    for (int quarters = -TRIES; quarters <= TRIES; quarters++)
      assert_right(&circular[i], (double)(quarters * acosl(0)), 0);
  /* Of all doubles, this is the nearest to one. */
  g_assert_cmpfloat(maths_cos(6381956970095103 * 0x1p797), ==, -4.687165924254627611e-19);
}

/* Somewhere on the way to 0, and on the way to huge angles, the quick path must give way. */
static void a_sine_keeps_all_its_digits_on_the_way_to_0(void)
{
  Random random = {4};
  for (int i = 0; i < TRIES; i++) {
    int quarters = random_below(&random, 1 << random_below(&random, 18));
    double offset = ldexp(random_between(&random, -1, 1), -random_below(&random, 30));
    double angle = quarters * (PI / 2) + offset;
    assert_right(&(Function){ONE(sin)}, angle, 0);
    assert_right(&(Function){ONE(cos)}, -angle, 0);
  }
}

static void a_huge_power_of_a_number_near_1_keeps_all_its_digits(void)
{
  Random random = {3};
  for (int i = 0; i < TRIES; i++) {
    double excess = ldexp(random_between(&random, -1, 1), -random_below(&random, 50));
    assert_right(&(Function){TWO(pow)}, 1 + excess, random_between(&random, -700, 700) / excess);
  }
}

static void whole_answers_are_exact(void)
{
  for (int base = 2; base <= 100; base++) {
    gint64 power = 1;
    for (int exponent = 0; power < (gint64)1 << DBL_MANT_DIG; exponent++, power *= base) {
      g_assert_cmpfloat(maths_pow(base, exponent), ==, power);
      g_assert_cmpfloat(maths_pow(-base, exponent), ==, exponent % 2 ? -power : power);
    }
    g_assert_cmpfloat(maths_pow(base * base, 0.5), ==, base);
    g_assert_cmpfloat(maths_cbrt(-base * base * base), ==, -base);
    for (int other = 1; other < base; other++)
      g_assert_cmpfloat(maths_hypot(base * base - other * other, 2 * base * other), ==,
                        base * base + other * other);
  }
  for (int exponent = -1074; exponent <= 1023; exponent++) {
    g_assert_cmpfloat(maths_pow(2, exponent), ==, ldexp(1, exponent));
    g_assert_cmpfloat(maths_log2(ldexp(1, exponent)), ==, exponent);
  }
  for (int exponent = -307; exponent <= 308; exponent++) {
    g_autofree char *written = g_strdup_printf("1e%d", exponent);
    g_assert_cmpfloat(maths_pow(10, exponent), ==, g_ascii_strtod(written, NULL));
    g_assert_cmpfloat(maths_log10(g_ascii_strtod(written, NULL)), ==, exponent);
  }
}

static void the_angles_that_learners_know_are_exact(void)
{
  g_assert_cmpfloat(maths_sin(PI / 2), ==, 1);
  g_assert_cmpfloat(maths_cos(PI), ==, -1);
  g_assert_cmpfloat(maths_atan2(1, 0), ==, PI / 2);
  g_assert_cmpfloat(maths_atan2(0, -1), ==, PI);
  g_assert_cmpfloat(maths_atan2(-5, 5), ==, -PI / 4);
  g_assert_cmpfloat(maths_acos(-1), ==, PI);
  g_assert_cmpfloat(maths_asin(1), ==, PI / 2);
}

int main(int count, char **arguments)
{
  tests_init(&count, &arguments);
  /* MinGW's own functions are too rough to judge ours by. */
  TEST_ON_UNIX(every_function_rounds_all_but_correctly);
  TEST(every_function_gives_the_same_bits_on_every_machine);
  TEST_ON_UNIX(special_values_give_what_c_says);
  TEST(of_two_zeros_fmin_and_fmax_give_the_second);
  TEST_ON_UNIX(angles_next_to_a_right_angle_keep_all_their_digits);
  TEST_ON_UNIX(a_sine_keeps_all_its_digits_on_the_way_to_0);
  TEST_ON_UNIX(a_huge_power_of_a_number_near_1_keeps_all_its_digits);
  TEST(whole_answers_are_exact);
  TEST(the_angles_that_learners_know_are_exact);
  return g_test_run();
}
