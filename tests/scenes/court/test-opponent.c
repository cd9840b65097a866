#include "support/play.h"

static double missed(const char *kind, const char *set)
{
  g_autofree char *rule = g_strconcat("opponent=", kind, NULL);
  return figure_of("opponent/perfect", (Take){.choose = rule, .set = set}, "missed");
}

static void the_prediction_is_where_the_ball_arrives(void)
{
  for (int degrees = 20; degrees <= 160; degrees += 7) {
    g_autofree char *set = g_strdup_printf("ball.angle=%d°", degrees);
    g_autoptr(Run) run = play("opponent/perfect", (Take){.set = set, .input = ""});
    int hit = first_tick(run, 300, "right.hits == 1");
    assert_near(value_at(run, hit, "ball.y"), value_at(run, 0, "arrival"));
  }
}

static void perfect_never_loses_up_to_speed_15(void)
{
  for (int speed = 5; speed <= 15; speed += 5) {
    g_autofree char *set = g_strdup_printf("ball.speed=%d", speed);
    g_assert_cmpfloat(missed("perfect", set), ==, 0);
    for (guint32 seed = 1; seed <= 10; seed++) {
      g_autoptr(Run) run = play("opponent/perfect", (Take){.set = set, .seed = seed});
      assert_meets(run, 5000, "finally left.score == 0 and right.hits >= 10");
    }
  }
}

static void blunder_misses_one_in_five_whatever_the_speed(void)
{
  g_assert_cmpfloat_with_epsilon(missed("blunder", "ball.speed=8"), 0.2, 0.03);
  assert_near(missed("blunder", "ball.speed=15"), missed("blunder", "ball.speed=8"));
  g_autoptr(Run) demo = play("opponent/blunder", (Take){0});
  assert_meets(demo, 60, "finally left.score == 1");
}

static void slow_goes_from_one_in_five_to_nearly_half_as_the_ball_speeds_up(void)
{
  g_assert_cmpfloat_with_epsilon(missed("slow", "ball.speed=10"), 0.2, 0.02);
  g_assert_cmpfloat_with_epsilon(missed("slow", "ball.speed=20"), 0.47, 0.03);
}

static void chase_returns_level_balls_and_misses_steep_ones(void)
{
  g_autoptr(Run) level = play("opponent/chase", (Take){.set = "ball.y=40 ball.angle=90°"});
  g_autoptr(Run) steep = play("opponent/chase", (Take){.set = "ball.y=40 ball.angle=140°"});
  assert_meets(level, 45, "finally right.hits == 1");
  assert_meets(steep, 45, "finally left.score == 1");
}

static void reacting_sooner_and_misjudging_less_both_miss_less(void)
{
  g_assert_cmpfloat(missed("late", "late.distance=210"), <, missed("late", ""));
  assert_near(missed("human", "human.distance=500 human.chance=0"), 0);
  g_assert_cmpfloat_with_epsilon(missed("human", "human.distance=500"), 0.1, 0.03);
}

static double tuned_target(const char *set)
{
  g_autoptr(Run) run = play("opponent/tuned", (Take){.set = set, .input = ""});
  return value_at(run, 1, "right.target");
}

static void tuned_guesses_in_four_ways(void)
{
  assert_near(tuned_target("ball.x=300 ball.y=300 right.y=100 ball.angle=60°"), 400);
  assert_near(tuned_target("ball.x=300 ball.y=300 right.y=100 ball.angle=120°"), 200);
  assert_near(tuned_target("ball.x=300 ball.y=150 right.y=350 ball.angle=60°"), 250);
  assert_near(tuned_target("ball.x=300 ball.y=150 right.y=350 ball.angle=120°"), -50);
}

static void tuned_locks_on_and_aims_past_the_ball(void)
{
  assert_near(tuned_target("ball.x=300 ball.y=220 right.y=200 ball.angle=30°"), 240);
  assert_near(tuned_target("ball.x=300 ball.y=320 right.y=200 ball.angle=30°"), 420);
  assert_near(tuned_target("ball.x=300 ball.y=80 right.y=200 ball.angle=80°"), 20);
  assert_near(tuned_target("ball.x=470 ball.y=220 right.y=200 ball.angle=30°"), 340);
  assert_near(tuned_target("ball.x=470 ball.y=220 right.y=200 ball.angle=80°"), 300);
}

static void tuned_drifts_at_a_third_of_its_speed_and_locks_after_a_serve(void)
{
  g_autoptr(Run) drifting = play("opponent/tuned", (Take){.set = "ball.angle=300°"});
  assert_near(value_at(drifting, 3, "right.y"), 190);
  g_autoptr(Run) served = play("opponent/tuned", (Take){.set = "serve.first=1 tuned.skill=0"});
  assert_meets(served, 10, "always mind.locked == 1");
}

static void tuned_misses_less_with_skill_and_hardly_at_speed_8(void)
{
  double usual = missed("tuned", "ball.speed=12");
  g_assert_cmpfloat(missed("tuned", "ball.speed=12 tuned.skill=70"), >, usual);
  g_assert_cmpfloat(missed("tuned", "ball.speed=12 tuned.skill=200"), <, usual);
  g_assert_cmpfloat(usual, <, 0.1);
  g_assert_cmpfloat(missed("tuned", "ball.speed=8"), <, 0.005);
}

static void the_tournament_agrees_with_each_opponents_own_step(void)
{
  assert_near(figure_of("opponent/tournament", (Take){0}, "missed.late"),
              missed("late", "ball.speed=12"));
  assert_near(figure_of("opponent/tournament", (Take){.seed = 9}, "missed.chase"),
              missed("chase", "ball.speed=12"));
}

int main(int count, char **arguments)
{
  tests_init(&count, &arguments);
  TEST(the_prediction_is_where_the_ball_arrives);
  TEST(perfect_never_loses_up_to_speed_15);
  TEST(blunder_misses_one_in_five_whatever_the_speed);
  TEST(slow_goes_from_one_in_five_to_nearly_half_as_the_ball_speeds_up);
  TEST(chase_returns_level_balls_and_misses_steep_ones);
  TEST(reacting_sooner_and_misjudging_less_both_miss_less);
  TEST(tuned_guesses_in_four_ways);
  TEST(tuned_locks_on_and_aims_past_the_ball);
  TEST(tuned_drifts_at_a_third_of_its_speed_and_locks_after_a_serve);
  TEST(tuned_misses_less_with_skill_and_hardly_at_speed_8);
  TEST(the_tournament_agrees_with_each_opponents_own_step);
  return g_test_run();
}
