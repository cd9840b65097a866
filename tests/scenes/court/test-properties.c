/* What holds of the final rules, over the sliders' whole ranges and with random input. */
#include "support/play.h"

#include <math.h>

enum {
  TICKS = 1500,
};

static void assert_all_finite(Run *run, int tick)
{
  const Scene *scene = run_machine(run)->scene;
  State state;
  g_assert_true(run_seek(run, tick, &state, NULL));
  for (int i = 0; i < scene->quantities->count; i++)
    if (!isfinite(state_get(&state, scene, i)))
      g_error("%s is not finite at tick %d", scene_quantity(scene, i)->name, tick);
}

static void check_at_random(const char *step, const char *clause)
{
  for (guint32 seed = 1; seed <= 60; seed++) {
    g_autoptr(Run) run = play_at_random(step, seed, TICKS);
    assert_meets(run, TICKS, clause);
    assert_meets(run, TICKS, "always ball.sunk == 0 and hit.phantoms == 0 and hit.flips <= 1");
    assert_meets(run, TICKS, "always ball.angle >= 0 and heading.wrong == 0");
    for (int tick = 0; tick <= TICKS; tick += 100) {
      assert_all_finite(run, tick);
      g_assert_cmpfloat(value_at(run, tick, "ball.angle"), <, 2 * PI);
    }
  }
}

static void the_paddle_keeps_within_its_limits(void)
{
  check_at_random("paddle/play", "always left.y >= 20 and left.y <= 380");
}

static void no_ball_goes_through_a_paddle(void)
{
  check_at_random("tunnelling/play", "always ball.tunnels == 0");
  check_at_random("opponent/play", "always ball.tunnels == 0 and right.speed <= 10");
}

static void a_deflection_always_leaves_the_paddle(void)
{
  check_at_random("deflection/play", "always hit.tilt >= -85° and hit.tilt <= 85°");
}

static void spin_never_turns_the_ball_back(void)
{
  check_at_random("spin/play", "always spin.reversals == 0 and spin.slant >= 5°");
}

static void no_score_passes_the_end_of_the_match(void)
{
  check_at_random("match/play",
                  "always left.score <= points_to_win and right.score <= points_to_win "
                  "and ball.speed <= 9 and ball.tunnels == 0");
}

static void wild_values_stop_neither_the_tick_nor_the_studies(void)
{
  const char *wild[] = {"ball.speed=0",    "ball.speed=1e300", "ball.speed=-5", "left.height=-1",
                        "right.x=-1e300",  "substeps=0",       "tick.rate=0",   "spin.duration=0",
                        "wall.bottom=-50", "ball.radius=1e9"};
  for (guint i = 0; i < G_N_ELEMENTS(wild); i++) {
    g_autoptr(Run) run = play("spin/play", (Take){.wild = wild[i], .choose = "move=substeps"});
    g_assert_cmpfloat(highest(run, 200, "ball.legs"), <=, 32);
    g_assert_cmpfloat(figure_of("opponent/tuned", (Take){.wild = wild[i]}, "missed"), <=, 1);
    g_assert_cmpfloat(figure_of("tunnelling/cap", (Take){.wild = wild[i]}, "shots.through"), <=, 1);
  }
}

static void what_a_rule_works_out_at_once_cannot_be_set(void)
{
  Machine before = step_machine(course_step("paddle/hit"), VERSION_FIXED, NULL);
  Machine after = step_machine(course_step("opponent/predict"), VERSION_FIXED, NULL);
  const char *names[] = {"heading_right", "arrival"};
  for (guint i = 0; i < G_N_ELEMENTS(names); i++) {
    int quantity = scene_find_quantity(after.scene, names[i], NULL);
    g_assert_true(machine_can_set(&before, quantity, NULL));
    g_assert_false(machine_can_set(&after, quantity, NULL));
  }
}

int main(int count, char **arguments)
{
  tests_init(&count, &arguments);
  TEST(the_paddle_keeps_within_its_limits);
  TEST(no_ball_goes_through_a_paddle);
  TEST(a_deflection_always_leaves_the_paddle);
  TEST(spin_never_turns_the_ball_back);
  TEST(no_score_passes_the_end_of_the_match);
  TEST(wild_values_stop_neither_the_tick_nor_the_studies);
  TEST(what_a_rule_works_out_at_once_cannot_be_set);
  return g_test_run();
}
