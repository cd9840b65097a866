#include "support/play.h"

static void ten_ticks_move_fifty_each_way(void)
{
  g_autoptr(Run) run = play("bounce/move", (Take){0});
  g_assert_cmpfloat(value_at(run, 10, "ball.x"), ==, 325);
  g_assert_cmpfloat(value_at(run, 10, "ball.y"), ==, 250);
}

static void the_floor_flips_vy_and_a_side_flips_vx(void)
{
  g_autoptr(Run) run = play("bounce/walls", (Take){0});
  g_assert_cmpint(first_tick(run, 100, "ball.vy == -5 and ball.vx == 5"), ==, 38);
  g_assert_cmpint(first_tick(run, 100, "ball.vy == -5 and ball.vx == -5"), ==, 53);
}

static void testing_the_centre_sinks_half_the_ball(void)
{
  g_autoptr(Run) buggy = play("bounce/edge", (Take){.buggy = true});
  g_autoptr(Run) fixed = play("bounce/edge", (Take){0});
  g_assert_cmpfloat(highest(buggy, 300, "ball.y"), ==, 390);
  g_assert_cmpfloat(highest(fixed, 300, "ball.y"), ==, 385);
}

static void a_ball_inside_the_wall_flips_for_ever(void)
{
  g_autoptr(Run) buggy =
    play("bounce/sticky", (Take){.buggy = true, .set = "ball.y=387 ball.vy=1"});
  g_assert_cmpfloat(value_at(buggy, 3000, "ball.flips"), ==, 3000);
  g_assert_cmpfloat(lowest(buggy, 3000, "ball.y"), ==, 387);

  g_autoptr(Run) fixed = play("bounce/sticky", (Take){.set = "ball.y=387 ball.vy=1"});
  g_assert_cmpfloat(value_at(fixed, 1, "ball.y"), ==, 385);
  g_assert_cmpfloat(value_at(fixed, 21, "ball.y"), ==, 365);
}

static void the_slope_never_changes(void)
{
  g_autoptr(Run) run = play("bounce/repeats", (Take){.set = "ball.vx=3 ball.vy=7"});
  for (int tick = 0; tick < 1000; tick++)
    assert_near(fabs(value_at(run, tick, "ball.vy") / value_at(run, tick, "ball.vx")), 7.0 / 3);
}

static void the_ball_stays_in_the_box_whatever_the_sliders(void)
{
  for (guint32 seed = 1; seed <= 200; seed++) {
    g_autoptr(Run) run = play_at_random("bounce/play", seed, 600);
    assert_meets(run, 600, "always ball.sunk == 0 and ball.false_bounces == 0 and ball.flips <= 2");
  }
}

int main(int count, char **arguments)
{
  tests_init(&count, &arguments);
  TEST(ten_ticks_move_fifty_each_way);
  TEST(the_floor_flips_vy_and_a_side_flips_vx);
  TEST(testing_the_centre_sinks_half_the_ball);
  TEST(a_ball_inside_the_wall_flips_for_ever);
  TEST(the_slope_never_changes);
  TEST(the_ball_stays_in_the_box_whatever_the_sliders);
  return g_test_run();
}
