#include "support/play.h"

/* The y of a run's first, second… peak. */
static double peak(Run *run, int number)
{
  g_autofree char *clause = g_strdup_printf("ball.peaks == %d", number);
  return value_at(run, first_tick(run, 500, clause), "ball.peak");
}

static void a_fall_moves_one_then_two_then_three(void)
{
  g_autoptr(Run) run = play("gravity/fall", (Take){0});
  for (int tick = 1; tick <= 20; tick++)
    assert_near(value_at(run, tick, "ball.moved"), tick);
  assert_near(value_at(run, 10, "ball.y"), 105);
  assert_near(value_at(run, 20, "ball.y"), 260);
}

static void earth_adds_nine_point_eight_each_second(void)
{
  const double speeds[] = {0, 9.8, 19.6, 29.4};
  g_autoptr(Run) dropped = play("gravity/earth", (Take){0});
  g_autoptr(Run) thrown = play("gravity/throw", (Take){0});
  for (int second = 0; second <= 3; second++) {
    assert_near(value_at(dropped, second, "ball.vy"), speeds[second]);
    assert_near(value_at(thrown, second, "ball.vy"), -speeds[3 - second]);
  }
}

static void the_stone_lags_behind_a_real_one_until_the_move_is_mended(void)
{
  const double ours[] = {0, 9.8, 29.4};
  const double real[] = {4.9, 19.6, 44.1};
  g_autoptr(Run) run = play("gravity/earth", (Take){0});
  g_autoptr(Run) mended = play("gravity/earth", (Take){.choose = "move=average"});
  for (int second = 1; second <= 3; second++) {
    assert_near(value_at(run, second, "ball.y") - 50, ours[second - 1]);
    assert_near(value_at(mended, second, "ball.y") - 50, real[second - 1]);
  }
}

static void testing_the_centre_buries_half_the_ball(void)
{
  g_autoptr(Run) buggy = play("gravity/edge", (Take){.buggy = true});
  g_autoptr(Run) fixed = play("gravity/edge", (Take){0});
  assert_near(value_at(buggy, 100, "ball.y"), 300);
  assert_near(value_at(fixed, 100, "ball.y"), 290);
}

static void the_kick_comes_at_tick_29_and_then_every_21(void)
{
  g_autoptr(Run) run = play("gravity/bounce", (Take){0});
  g_assert_cmpint(first_tick(run, 100, "ball.vy == -10"), ==, 29);
  for (int i = 0; i < 10; i++) {
    assert_near(value_at(run, 29 + 21 * i, "ball.y"), 295);
    assert_near(value_at(run, 29 + 21 * i, "ball.vy"), -10);
    assert_near(peak(run, i + 1), 295 - 55);
  }

  g_autoptr(Run) doubled = play("gravity/bounce", (Take){.set = "kick=20"});
  assert_near(peak(doubled, 1), 295 - 210);
}

static void a_speed_that_never_equals_the_cap_skips_the_floor(void)
{
  g_autoptr(Run) buggy = play("gravity/cap", (Take){.buggy = true});
  assert_near(value_at(buggy, 4, "ball.vy"), 17);
  assert_near(value_at(buggy, 11, "ball.y"), 281);
  assert_near(value_at(buggy, 12, "ball.y"), 326);
  assert_meets(buggy, 300, "always ball.bounces == 0");

  g_autoptr(Run) suggested = play("gravity/cap", (Take){.buggy = true, .set = "gravity=10"});
  assert_meets(suggested, 300, "ball.y > 400 and ball.bounces == 0");

  g_autoptr(Run) fixed = play("gravity/cap", (Take){0});
  g_assert_cmpint(first_tick(fixed, 100, "ball.bounces == 1"), ==, 26);
}

static void a_floor_as_thick_as_the_cap_is_never_skipped(void)
{
  int tried = 0;
  for (guint32 seed = 1; seed <= 400; seed++) {
    g_autoptr(Run) run = play_at_random("gravity/cap", seed, 600);
    assert_meets(run, 600, "always ball.vy <= cap");
    if (value_at(run, 0, "cap") <= value_at(run, 0, "floor.thickness")) {
      assert_meets(run, 600, "always ball.sunk <= floor.thickness");
      tried++;
    }
  }
  g_assert_cmpint(tried, >, 100);
}

static void seventy_percent_of_the_speed_gives_half_the_height(void)
{
  g_autoptr(Run) run = play("gravity/friction", (Take){0});
  assert_meets(run, 300, "never ball.bounces >= 1 and bounce.share != 0.7");
  g_assert_cmpfloat_with_epsilon((290 - peak(run, 1)) / (290 - 50), 0.5, 0.03);
}

static void the_plain_move_climbs_and_the_average_does_not(void)
{
  g_autoptr(Run) buggy = play("gravity/energy", (Take){.buggy = true});
  assert_near(peak(buggy, 1), 27);
  assert_near(peak(buggy, 2), 3);
  assert_near(peak(buggy, 3), -22);

  for (guint32 seed = 1; seed <= 100; seed++) {
    g_autoptr(Run) fixed = play_at_random("gravity/energy", seed, 1000);
    assert_meets(fixed, 1000, "always ball.gained == 0");
  }
}

static void next_to_no_gravity_gains_no_height(void)
{
  g_autoptr(Run) run = play("gravity/energy", (Take){.set = "gravity=1e-310"});
  assert_near(value_at(run, 0, "ball.gained"), 0);
}

static void a_dull_ball_sinks_unless_it_is_pushed_out(void)
{
  g_autoptr(Run) buggy = play("gravity/sink", (Take){.buggy = true});
  g_autoptr(Run) fixed = play("gravity/sink", (Take){0});
  g_assert_cmpfloat(value_at(buggy, 90, "ball.sunk"), >, 20);
  assert_meets(fixed, 300, "always ball.sunk == 0");
}

static void a_damped_ball_hops_for_ever_unless_it_is_stopped(void)
{
  g_autoptr(Run) buggy = play("gravity/rest", (Take){.buggy = true});
  g_autoptr(Run) fixed = play("gravity/rest", (Take){0});
  assert_meets(buggy, 3000, "tick > 2980 and ball.height > 5");
  g_assert_cmpfloat_with_epsilon(value_at(buggy, 3000, "bounce.rebound"), 3.6, 0.05);
  g_assert_cmpfloat_with_epsilon(value_at(buggy, 3000, "bounce.impact"), 4.4, 0.05);
  assert_meets(fixed, 3000, "never tick > 90 and ball.y != 290");
  assert_meets(fixed, 3000, "never tick > 90 and ball.vy != 0");

  g_autoptr(Run) heavier = play("gravity/rest", (Take){.set = "gravity=3"});
  assert_meets(heavier, 3000, "never ball.still > 1");
}

static void assert_rests(const char *move, double gravity, double share, double factor)
{
  g_autofree char *set =
    g_strdup_printf("ball.y=50 gravity=%s share=%s rest.speed=%s", number_exact(gravity).text,
                    number_exact(share).text, number_exact(factor * gravity / (1 - share)).text);
  g_autoptr(Run) run = play("gravity/rest", (Take){.set = set, .choose = move});
  assert_meets(run, 3000, "finally ball.still > 100 and ball.height == 0");
}

static void the_stated_thresholds_always_stop_the_ball(void)
{
  Random random = {1};
  for (int i = 0; i < 100; i++) {
    double gravity = random_between(&random, 0.1, 10);
    double share = random_between(&random, 0, 0.95);
    assert_rests("move=average", gravity, share, 1);
    assert_rests("move=vertical", gravity, share, 2);
  }
}

static void a_jump_rises_fifty_in_a_third_of_a_second(void)
{
  g_autoptr(Run) run = play("gravity/jump", (Take){.input = "1 press space"});
  g_assert_cmpint(first_tick(run, 30, "ball.peaks == 1"), ==, 10);
  assert_near(peak(run, 1), 150 - 50);
}

static void only_a_ball_wholly_inside_the_hoop_counts(void)
{
  Take how = {.set = "gravity=0 ball.vy=0 ball.y=220 streak=3", .input = "1 blur"};
  g_autoptr(Run) inside = play("gravity/jump", how);
  assert_meets(inside, 60, "finally streak == 4 and hoop.size == 96");

  how.set = "gravity=0 ball.vy=0 ball.y=221 streak=3";
  g_autoptr(Run) clipped = play("gravity/jump", how);
  assert_meets(clipped, 60, "finally streak == 0 and best == 3 and hoop.size == 120");
}

static void the_ball_stays_above_the_floor_whatever_the_sliders(void)
{
  for (guint32 seed = 1; seed <= 200; seed++) {
    g_autoptr(Run) run = play_at_random("gravity/play", seed, 600);
    assert_meets(run, 600, "always ball.height >= 0 and ball.vy < 1000 and ball.vy > -1000");
  }
}

int main(int count, char **arguments)
{
  tests_init(&count, &arguments);
  TEST(a_fall_moves_one_then_two_then_three);
  TEST(earth_adds_nine_point_eight_each_second);
  TEST(the_stone_lags_behind_a_real_one_until_the_move_is_mended);
  TEST(testing_the_centre_buries_half_the_ball);
  TEST(the_kick_comes_at_tick_29_and_then_every_21);
  TEST(a_speed_that_never_equals_the_cap_skips_the_floor);
  TEST(a_floor_as_thick_as_the_cap_is_never_skipped);
  TEST(seventy_percent_of_the_speed_gives_half_the_height);
  TEST(the_plain_move_climbs_and_the_average_does_not);
  TEST(next_to_no_gravity_gains_no_height);
  TEST(a_dull_ball_sinks_unless_it_is_pushed_out);
  TEST(a_damped_ball_hops_for_ever_unless_it_is_stopped);
  TEST(the_stated_thresholds_always_stop_the_ball);
  TEST(a_jump_rises_fifty_in_a_third_of_a_second);
  TEST(only_a_ball_wholly_inside_the_hoop_counts);
  TEST(the_ball_stays_above_the_floor_whatever_the_sliders);
  return g_test_run();
}
