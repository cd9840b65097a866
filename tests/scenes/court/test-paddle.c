#include "support/play.h"

static void easing_from_200_toward_300_gives_210_219_227_1(void)
{
  g_autoptr(Run) run = play("paddle/easing", (Take){0});
  assert_near(value_at(run, 1, "left.y"), 210);
  assert_near(value_at(run, 2, "left.y"), 219);
  assert_near(value_at(run, 3, "left.y"), 227.1);
}

static void the_paddle_moves_at_most_10_and_stays_between_40_and_360(void)
{
  g_autoptr(Run) run = play("paddle/limit", (Take){0});
  assert_near(highest(run, 110, "left.vy"), 10);
  assert_near(lowest(run, 110, "left.vy"), -10);
  assert_near(highest(run, 110, "left.y"), 360);
  assert_near(lowest(run, 110, "left.y"), 40);
}

static void a_key_moves_it_at_top_speed_until_released_or_the_focus_goes(void)
{
  g_autoptr(Run) released = play("paddle/keys", (Take){.input = "1 press up\n6 release up"});
  g_autoptr(Run) blurred = play("paddle/keys", (Take){.input = "1 press down\n6 blur"});
  assert_near(value_at(released, 50, "left.y"), 150);
  assert_near(value_at(blurred, 50, "left.y"), 250);
}

static void a_resting_pointer_does_not_pull_the_paddle_back(void)
{
  g_autoptr(Run) run =
    play("paddle/keys", (Take){.input = "1 pointer 20 200\n5 press up\n10 release up"});
  assert_near(value_at(run, 90, "left.y"), 150);
}

static void the_box_is_one_radius_larger_than_the_paddle(void)
{
  g_autoptr(Run) grazing = play("paddle/box", (Take){.set = "ball.y=234.9"});
  g_autoptr(Run) passing = play("paddle/box", (Take){.set = "ball.y=235.1"});
  assert_near(value_at(grazing, first_tick(grazing, 90, "left.touched == 1"), "ball.x"), 29);
  assert_meets(passing, 90, "never left.touched == 1");
}

static void a_hit_mirrors_the_angle_and_places_the_ball_clear(void)
{
  g_autoptr(Run) run = play("paddle/hit", (Take){0});
  assert_meets(run, first_tick(run, 90, "left.hits == 1"),
               "finally ball.angle == 110° and ball.x == 31");
}

static void a_miss_scores_once_and_serves_again(void)
{
  g_autoptr(Run) run = play("paddle/hit", (Take){.input = ""});
  int point = first_tick(run, 90, "right.score == 1");
  assert_meets(run, point, "finally ball.x == 275 and ball.y == 200 and ball.vx < 0");
  assert_meets(run, point + 20, "finally right.score == 1 and left.hits == 0");
}

static void a_ball_that_enters_by_the_end_rattles_unless_fixed(void)
{
  g_autoptr(Run) buggy = play("paddle/sticky", (Take){.buggy = true});
  g_autoptr(Run) fixed = play("paddle/sticky", (Take){0});
  g_assert_cmpfloat(highest(buggy, 50, "hit.flips"), >=, 15);
  g_assert_cmpfloat(highest(fixed, 50, "hit.flips"), ==, 1);
}

int main(int count, char **arguments)
{
  tests_init(&count, &arguments);
  TEST(easing_from_200_toward_300_gives_210_219_227_1);
  TEST(the_paddle_moves_at_most_10_and_stays_between_40_and_360);
  TEST(a_key_moves_it_at_top_speed_until_released_or_the_focus_goes);
  TEST(a_resting_pointer_does_not_pull_the_paddle_back);
  TEST(the_box_is_one_radius_larger_than_the_paddle);
  TEST(a_hit_mirrors_the_angle_and_places_the_ball_clear);
  TEST(a_miss_scores_once_and_serves_again);
  TEST(a_ball_that_enters_by_the_end_rattles_unless_fixed);
  return g_test_run();
}
