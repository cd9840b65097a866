/* Conditions, on a ball that starts at x = 275 and goes 5 px to the right at each tick. */
#include "lesson/trial.h"
#include "support/play.h"

static Watch watch_for(const char *text, int ticks, Condition *condition)
{
  const Step *step = course_step("bounce/move");
  GError *error = NULL;
  condition_add(condition, step->machine.scene, NULL, text, &error);
  g_assert_no_error(error);
  Watch watch;
  g_assert_true(trial_watch(step, VERSION_FIXED, NULL, condition, ticks, &watch, NULL));
  return watch;
}

static bool is_met(const char *text, int ticks)
{
  g_autoptr(GArray) condition = condition_new();
  Watch watch = watch_for(text, ticks, condition);
  return watch_is_met(&watch);
}

static void each_timing_is_decided_on_the_right_tick(void)
{
  static const struct {
    const char *text;
    int last_before;
    bool before;
  } turns[] = {
    {"ball.x >= 300", 4, false},
    {"ever ball.x > 300", 5, false},
    {"never ball.x > 300", 5, true},
    {"always ball.x < 300", 4, true},
    {"finally ball.x == 300", 5, true},
    {"finally 300 != ball.x", 4, true},
    {"for 3 ticks ball.x >= 300", 6, false},
    {"  FOR  3\tTicks Ball.X>=299,5 AND tick<=7 ", 6, false},
    {"ball.x > ball.y and tick == 600", 599, false},
  };
  for (size_t i = 0; i < G_N_ELEMENTS(turns); i++) {
    g_test_message("%s", turns[i].text);
    g_assert_true(is_met(turns[i].text, turns[i].last_before) == turns[i].before);
    g_assert_true(is_met(turns[i].text, turns[i].last_before + 1) != turns[i].before);
  }
}

static void numbers_within_a_millionth_are_equal(void)
{
  g_assert_true(is_met("ball.x == 275.0000005", 0));
  g_assert_false(is_met("ball.x < 275.0000005", 0));
  g_assert_true(is_met("ball.x < 275.000002", 0));
}

static void formulas_are_worked_out_as_at_school(void)
{
  const char *const truths[] = {
    "always 2 + 3 * 4 == 14 and (2 + 3) * 4 == 20 and 8 - 2 - 1 == 5 and 8/2/2 == 2",
    "always -ball.vx == −5 and 1 - -2 == +3 and 5e-1 == 1,5-1 and 20 % * 10 == 2",
    "always abs(-3) == 3 and sign(-3) == -1 and sign(0) == 0 and floor(sqrt(10)) == 3",
    "always sin(30°) == 0.5 and cos(60 deg) == 0.5",
    "always ball.x == start(ball.x) + tick * ball.vx",
    "tick == 0 and previous(ball.x) == 275 and change(ball.x) == 0",
    "for 600 ticks previous(ball.x + ball.vx) == ball.x and change(2 * ball.x) == 10",
    "always ball.vx == 4 within 1 and ball.vx != 4 within 0.9 and ball.vx == 0 within ball.vy",
    "never 0 / 0 == 0 / 0",
  };
  for (size_t i = 0; i < G_N_ELEMENTS(truths); i++) {
    g_test_message("%s", truths[i]);
    g_assert_true(is_met(truths[i], 600));
  }
}

static void a_formula_without_end_is_refused(void)
{
  g_autofree char *brackets = g_strnfill(100000, '(');
  g_autofree char *text = g_strconcat("1 < ", brackets, NULL);
  g_autoptr(GArray) condition = condition_new();
  g_assert_null(condition_add(condition, course_step("bounce")->lesson->scene, NULL, text, NULL));
}

static void the_clause_that_went_wrong_first_is_blamed(void)
{
  g_autoptr(GArray) condition = condition_new();
  watch_for("always ball.x < 320", 20, condition);
  watch_for("ball.x > 280", 20, condition);
  Watch watch = watch_for("never ball.x == 290", 20, condition);
  int tick = 0;
  g_assert_cmpint(watch_failed_clause(&watch, &tick), ==, 2);
  g_assert_cmpint(tick, ==, 3);
}

static void what_is_not_a_condition_is_refused(void)
{
  const char *const texts[] = {"",
                               "always",
                               "ball.x",
                               "ball.x >",
                               "1 < 2 and",
                               "1 < ball.x < 3",
                               "1 < 2 or 2 < 3",
                               "for 0 ticks 1 < 2",
                               "for 3 1 < 2",
                               "ball.x + > 2",
                               "(ball.x > 2",
                               "ball.x) > 2",
                               "2 (3) > 2",
                               "abs() > 2",
                               "size(ball.x) > 2",
                               "previous(abs(start(ball.x))) > 2",
                               "ball.x > 2 within 1",
                               "ball.x == 2 within"};
  for (size_t i = 0; i < G_N_ELEMENTS(texts); i++) {
    g_autoptr(GArray) condition = condition_new();
    g_autoptr(GError) error = NULL;
    g_assert_null(
      condition_add(condition, course_step("bounce")->lesson->scene, NULL, texts[i], &error));
    g_assert_nonnull(error);
  }
}

int main(int count, char **arguments)
{
  tests_init(&count, &arguments);
  TEST(each_timing_is_decided_on_the_right_tick);
  TEST(numbers_within_a_millionth_are_equal);
  TEST(formulas_are_worked_out_as_at_school);
  TEST(a_formula_without_end_is_refused);
  TEST(the_clause_that_went_wrong_first_is_blamed);
  TEST(what_is_not_a_condition_is_refused);
  return g_test_run();
}
