#include "support/play.h"

static void the_curve_turns_2_degrees_for_45_ticks_at_the_same_speed(void)
{
  g_autoptr(Run) run = play("spin/curve", (Take){0});
  assert_near(value_at(run, 1, "ball.angle"), DEGREES(47));
  assert_near(value_at(run, 45, "ball.angle"), DEGREES(135));
  assert_near(value_at(run, 50, "ball.angle"), DEGREES(135));
  for (int tick = 0; tick <= 50; tick++)
    assert_near(hypot(value_at(run, tick, "ball.vx"), value_at(run, tick, "ball.vy")), 8);
}

static int spins_in_300_hits(const char *set, const char *input, const char *curving)
{
  int spins = 0;
  for (guint32 seed = 1; seed <= 300; seed++) {
    g_autoptr(Run) run = play("spin/trigger", (Take){.set = set, .input = input, .seed = seed});
    assert_meets(run, 30, "finally left.hits == 1");
    spins += first_tick(run, 30, curving) >= 0;
  }
  return spins;
}

static void one_hit_in_three_at_full_speed_gives_spin(void)
{
  g_assert_cmpfloat_with_epsilon(spins_in_300_hits("", NULL, "spin.count == 1"), 100, 25);
  g_assert_cmpint(
    spins_in_300_hits("left.y=150 spin.chance=1", "15 pointer 20 230", "spin.count == 1"), ==, 0);
}

static void moving_down_curves_the_ball_up_and_the_reverse(void)
{
  g_assert_cmpint(spins_in_300_hits("spin.chance=1", NULL, "ball.angle == 80°"), ==, 300);
  g_assert_cmpint(
    spins_in_300_hits("spin.chance=1 left.y=340", "11 press up", "ball.angle == 100°"), ==, 300);
}

static void as_published_359_plus_2_is_721_and_the_opponent_misses(void)
{
  g_autoptr(Run) buggy = play("spin/wrap", (Take){.buggy = true});
  g_autoptr(Run) fixed = play("spin/wrap", (Take){0});
  assert_near(value_at(buggy, 4, "ball.angle"), DEGREES(359));
  assert_near(value_at(buggy, 5, "ball.angle"), DEGREES(721));
  assert_near(value_at(fixed, 5, "ball.angle"), DEGREES(1));
  assert_meets(buggy, 62, "finally left.score == 1");
  assert_meets(fixed, 62, "finally right.hits == 1");
}

static void the_boomerang_turns_back_after_33_ticks_unless_it_stops_short(void)
{
  g_autoptr(Run) buggy = play("spin/boomerang", (Take){.buggy = true});
  g_autoptr(Run) fixed = play("spin/boomerang", (Take){0});
  assert_near(value_at(buggy, 12, "ball.angle"), DEGREES(41));
  g_assert_cmpint(first_tick(buggy, 90, "ball.vx < 0"), ==, 33);
  assert_meets(fixed, 90, "always ball.vx > 0 and spin.slant >= 15°");
}

int main(int count, char **arguments)
{
  tests_init(&count, &arguments);
  TEST(the_curve_turns_2_degrees_for_45_ticks_at_the_same_speed);
  TEST(one_hit_in_three_at_full_speed_gives_spin);
  TEST(moving_down_curves_the_ball_up_and_the_reverse);
  TEST(as_published_359_plus_2_is_721_and_the_opponent_misses);
  TEST(the_boomerang_turns_back_after_33_ticks_unless_it_stops_short);
  return g_test_run();
}
