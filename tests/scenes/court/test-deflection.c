#include "engine/kept.h"
#include "scenes/court/studies.h"
#include "support/play.h"

/* The ball arrives at this angle, given as for the left paddle, and meets it at this offset. */
static double degrees_out(bool buggy, bool on_right, int offset, int degrees_in)
{
  g_autofree char *set =
    g_strdup_printf("ball.speed=0.001 ball.x=%s ball.y=%d ball.angle=%d°", on_right ? "520" : "30",
                    200 + offset, on_right ? 360 - degrees_in : degrees_in);
  g_autoptr(Run) run = play("deflection/formula", (Take){.buggy = buggy, .set = set});
  return round(value_at(run, 1, "ball.angle") * 1800 / PI) / 10;
}

static void a_plain_mirror_gives_no_control(void)
{
  assert_near(figure_of("deflection/mirror", (Take){0}, "fan.spread"), 0);
}

static void as_published_the_whole_upper_half_sends_it_up_at_45(void)
{
  for (int offset = -30; offset <= 0; offset += 5)
    assert_near(degrees_out(true, false, offset, 270), 45);
  assert_near(degrees_out(true, false, 15, 270), 90);
  assert_near(degrees_out(true, false, 30, 270), 135);
}

static void as_published_the_right_paddle_is_wrong_in_another_way(void)
{
  assert_near(degrees_out(true, true, 0, 270), 225);
  assert_near(degrees_out(true, true, 29, 270), 312);
}

static void fixed_each_pixel_is_worth_a_degree_and_a_half(void)
{
  assert_near(degrees_out(false, false, 0, 270), 90);
  assert_near(degrees_out(false, false, -15, 270), 67.5);
  assert_near(degrees_out(false, false, 30, 270), 135);
  assert_near(degrees_out(false, false, 34, 270), 135);
  assert_near(degrees_out(false, false, 0, 225), 112.5);
}

static void a_deflection_leaves_the_paddle_and_is_symmetric(void)
{
  for (int offset = -34; offset <= 34; offset += 2) {
    for (int in = 184; in < 360; in += 12) {
      double out = degrees_out(false, false, offset, in);
      g_assert_cmpfloat(out, >=, 15);
      g_assert_cmpfloat(out, <=, 165);
      assert_near(degrees_out(false, false, -offset, 540 - in), 180 - out);
      assert_near(degrees_out(false, true, offset, in), 360 - out);
    }
  }
  assert_near(degrees_out(false, false, -34, 355), 15);
}

static void the_fan_is_what_the_rule_does(void)
{
  assert_near(figure_of("deflection/formula", (Take){0}, "fan.spread"), DEGREES(90));
  assert_near(figure_of("deflection/formula", (Take){0}, "fan.uneven"), 0);
  g_assert_cmpfloat(figure_of("deflection/formula", (Take){.buggy = true}, "fan.uneven"), >,
                    DEGREES(45));
}

static void a_trial_starts_with_nothing_that_a_rule_kept(void)
{
  State fresh;
  state_init(&fresh, course_step("deflection/formula")->lesson->scene, 1);
  State played = fresh;
  state_keep(&played, (Keeper){.code = 1}, sizeof(int), &(int){7});
  State trial = played;
  court_trial_begin(&trial, &played);
  g_assert_cmpuint(trial.size, ==, fresh.size);
  g_assert_cmpint(*(int *)state_keep(&trial, (Keeper){.code = 1}, sizeof(int), NULL), ==, 0);
}

int main(int count, char **arguments)
{
  tests_init(&count, &arguments);
  TEST(a_plain_mirror_gives_no_control);
  TEST(as_published_the_whole_upper_half_sends_it_up_at_45);
  TEST(as_published_the_right_paddle_is_wrong_in_another_way);
  TEST(fixed_each_pixel_is_worth_a_degree_and_a_half);
  TEST(a_deflection_leaves_the_paddle_and_is_symmetric);
  TEST(the_fan_is_what_the_rule_does);
  TEST(a_trial_starts_with_nothing_that_a_rule_kept);
  return g_test_run();
}
