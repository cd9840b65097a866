#include "support/play.h"

static double share_through(const char *step, bool buggy, const char *set)
{
  return figure_of(step, (Take){.buggy = buggy, .set = set}, "shots.through");
}

static void overlap_misses_only_above_20_a_tick(void)
{
  assert_near(share_through("tunnelling/paddle", true, "ball.speed=20"), 0);
  assert_near(share_through("tunnelling/paddle", true, "ball.speed=21"), 0.05);
  assert_near(share_through("tunnelling/paddle", true, "ball.speed=30"), 0.33);
}

static void the_demo_jumps_from_35_to_5(void)
{
  g_autoptr(Run) buggy = play("tunnelling/paddle", (Take){.buggy = true});
  g_autoptr(Run) fixed = play("tunnelling/paddle", (Take){0});
  assert_near(value_at(buggy, 8, "ball.x"), 35);
  assert_meets(buggy, 9, "finally ball.x == 5 and ball.tunnels == 1");
  assert_meets(fixed, 9, "finally ball.x == 30 and ball.vx == 30");
}

static void the_path_test_holds_up_to_1000_a_tick(void)
{
  for (int speed = 10; speed <= 1000; speed += 33) {
    g_autofree char *set = g_strdup_printf("ball.speed=%d", speed);
    assert_near(share_through("tunnelling/paddle", false, set), 0);
  }
}

static void the_path_is_split_at_a_wall(void)
{
  /* It meets the floor at x = 90, and the front of the paddle 60 px higher up. */
  g_autoptr(Run) there =
    play("tunnelling/paddle", (Take){.set = "ball.speed=1000 ball.angle=225° left.y=325"});
  g_autoptr(Run) elsewhere =
    play("tunnelling/paddle", (Take){.set = "ball.speed=1000 ball.angle=225° left.y=280"});
  assert_meets(there, 1, "finally ball.x == 30 and ball.y == 325 and ball.legs == 2");
  assert_meets(elsewhere, 1, "finally left.hits == 0 and right.score == 1");
}

static void each_cheaper_remedy_has_its_threshold(void)
{
  assert_near(share_through("tunnelling/cap", false, "cap=20"), 0);
  g_assert_cmpfloat(share_through("tunnelling/cap", false, "cap=21"), >, 0);
  assert_near(share_through("tunnelling/thick", false, "left.width=35"), 0);
  g_assert_cmpfloat(share_through("tunnelling/thick", false, "left.width=34"), >, 0);
  assert_near(share_through("tunnelling/substeps", false, "substeps=5"), 0);
  g_assert_cmpfloat(share_through("tunnelling/substeps", false, "substeps=4"), >, 0);
}

int main(int count, char **arguments)
{
  tests_init(&count, &arguments);
  TEST(overlap_misses_only_above_20_a_tick);
  TEST(the_demo_jumps_from_35_to_5);
  TEST(the_path_test_holds_up_to_1000_a_tick);
  TEST(the_path_is_split_at_a_wall);
  TEST(each_cheaper_remedy_has_its_threshold);
  return g_test_run();
}
