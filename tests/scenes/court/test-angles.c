#include "support/play.h"

static void speed_8_at_30_degrees_gives_4_and_minus_6_928(void)
{
  g_autoptr(Run) run = play("angles/direction", (Take){.set = "ball.speed=8 ball.angle=30°"});
  assert_near(value_at(run, 0, "ball.vx"), 4);
  assert_near(value_at(run, 0, "ball.vy"), -6.928);
  assert_near(value_at(run, 10, "ball.x"), 315);
}

static void speed_and_angle_follow_vx_and_vy_in_the_first_lesson(void)
{
  g_autoptr(Run) run = play("bounce/walls", (Take){.set = "ball.vx=-3 ball.vy=4"});
  assert_near(value_at(run, 0, "ball.speed"), 5);
  assert_near(value_at(run, 0, "ball.angle"), 3.785);
  assert_near(value_at(run, 48, "ball.angle"), 5.640);
}

static void ninety_taken_as_radians_goes_downhill(void)
{
  g_autoptr(Run) buggy = play("angles/radians", (Take){.buggy = true});
  g_autoptr(Run) fixed = play("angles/radians", (Take){0});
  for (int tick = 0; tick <= 1; tick++) {
    assert_near(value_at(buggy, tick, "ball.vx"), 7.152);
    assert_near(value_at(buggy, tick, "ball.vy"), 3.585);
    assert_near(value_at(fixed, tick, "ball.vx"), 8);
    assert_near(value_at(fixed, tick, "ball.vy"), 0);
  }
}

static double degrees_after_a_bounce(const char *step, bool buggy, const char *start)
{
  g_autoptr(Run) run = play(step, (Take){.buggy = buggy, .set = start});
  return value_at(run, first_tick(run, 300, "ball.bounces == 1"), "ball.angle") * 180 / PI;
}

static void fourteen_and_thirty_three_radians_point_nearly_right(void)
{
  g_autoptr(Run) near = play("angles/radians", (Take){.buggy = true, .set = "degrees=14"});
  g_autoptr(Run) nearer = play("angles/radians", (Take){.buggy = true, .set = "degrees=33"});
  assert_meets(near, 1, "always ball.angle == 720° + 82° within 0.5°");
  assert_meets(nearer, 1, "always ball.angle == 1800° + 91° within 0.5°");
}

static void walls_mirror_the_angle(void)
{
  assert_near(degrees_after_a_bounce("angles/reflect", false, "ball.angle=30°"), 150);
  assert_near(degrees_after_a_bounce("angles/reflect", false, "ball.angle=210°"), 330);
  assert_near(degrees_after_a_bounce("angles/reflect", false, "ball.angle=80°"), 280);
  assert_near(degrees_after_a_bounce("angles/reflect", false, "ball.angle=260°"), 100);
}

static void a_plain_subtraction_goes_negative_on_the_same_path(void)
{
  assert_near(degrees_after_a_bounce("angles/wrap", true, ""), -55);
  assert_near(degrees_after_a_bounce("angles/wrap", false, ""), 305);

  g_autoptr(Run) buggy = play("angles/wrap", (Take){.buggy = true});
  g_autoptr(Run) fixed = play("angles/wrap", (Take){0});
  assert_near(value_at(buggy, 300, "ball.x"), value_at(fixed, 300, "ball.x"));
  assert_near(value_at(buggy, 300, "ball.y"), value_at(fixed, 300, "ball.y"));
}

static void exactly_two_pi_wraps_to_zero(void)
{
  /* A hair past straight down: π - a is a hair below 0, and adding 2π rounds to exactly 2π. */
  g_assert_cmpfloat(degrees_after_a_bounce("angles/wrap", false, "ball.angle=3.1415926535897936"),
                    ==, 0);
}

static void a_fixed_serve_keeps_from_vertical_and_goes_to_its_side(void)
{
  for (guint32 seed = 1; seed <= 200; seed++) {
    g_autoptr(Run) run = play("angles/serve", (Take){.seed = seed});
    assert_meets(run, 300, "always serve.slant >= 45° and serve.wrong_side == 0");
    assert_meets(run, 300, "finally serve.count >= 6");
  }
  g_assert_cmpfloat(figure_of("angles/serve", (Take){0}, "serves.slow"), ==, 0);
  /* At speed 8, a serve within 21.2° of vertical is slow: 23.5% of the circle. */
  g_assert_cmpfloat_with_epsilon(figure_of("angles/serve", (Take){.buggy = true}, "serves.slow"),
                                 0.235, 0.09);
}

static void turning_from_359_to_1_takes_358_degrees_or_2(void)
{
  g_autoptr(Run) buggy = play("angles/turn", (Take){.buggy = true});
  g_autoptr(Run) fixed = play("angles/turn", (Take){0});
  assert_near(value_at(buggy, 100, "turn.total"), DEGREES(358));
  assert_near(value_at(fixed, 100, "turn.total"), DEGREES(2));

  g_autoptr(Run) right = play("angles/turn", (Take){.buggy = true, .set = "target.angle=90°"});
  g_autoptr(Run) down = play("angles/turn", (Take){.buggy = true, .set = "target.angle=200°"});
  assert_near(value_at(right, 70, "turn.total"), DEGREES(269));
  assert_near(value_at(down, 45, "turn.total"), DEGREES(159));
}

static void a_target_outside_one_turn_is_reached_all_the_same(void)
{
  const char *settings[] = {"target.angle=-179°", "target.angle=360°", "target.angle=900°"};
  for (guint i = 0; i < 2 * G_N_ELEMENTS(settings); i++) {
    Take how = {.buggy = i % 2, .set = settings[i / 2], .input = "1 set ball.speed 0"};
    g_autoptr(Run) run = play("angles/turn", how);
    assert_meets(run, 200, "finally turn.gap == 0 and turn.total < 360°");
  }
}

static void angles_stay_wrapped_and_the_ball_in_the_box(void)
{
  for (guint32 seed = 1; seed <= 100; seed++) {
    g_autoptr(Run) run = play_at_random("angles/play", seed, 400);
    assert_meets(run, 400, "always ball.sunk == 0 and heading.wrong == 0");
    g_assert_cmpfloat(lowest(run, 400, "ball.angle"), >=, 0);
    g_assert_cmpfloat(highest(run, 400, "ball.angle"), <, 2 * PI);
  }
}

int main(int count, char **arguments)
{
  tests_init(&count, &arguments);
  TEST(speed_8_at_30_degrees_gives_4_and_minus_6_928);
  TEST(speed_and_angle_follow_vx_and_vy_in_the_first_lesson);
  TEST(ninety_taken_as_radians_goes_downhill);
  TEST(fourteen_and_thirty_three_radians_point_nearly_right);
  TEST(walls_mirror_the_angle);
  TEST(a_plain_subtraction_goes_negative_on_the_same_path);
  TEST(exactly_two_pi_wraps_to_zero);
  TEST(a_fixed_serve_keeps_from_vertical_and_goes_to_its_side);
  TEST(turning_from_359_to_1_takes_358_degrees_or_2);
  TEST(a_target_outside_one_turn_is_reached_all_the_same);
  TEST(angles_stay_wrapped_and_the_ball_in_the_box);
  return g_test_run();
}
