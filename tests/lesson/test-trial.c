/* What a question's answer turns out to be. The sample's ball starts going down, 4 px a tick. */
#include "lesson/sample.h"
#include "lesson/trial.h"

static Truth truth_of(const char *until, const char *up, const char *down)
{
  sample_write();
  sample_edit("lesson.yaml", "until: tick == 10", until);
  sample_edit("lesson.yaml", "ball.y < 200", up);
  sample_edit("lesson.yaml", "ball.y > 200.5", down);
  g_autofree char *folder = scratch_path("mine");
  g_autoptr(Problems) problems = problems_new();
  g_autoptr(Lesson) lesson = lesson_load(folder, problems);
  g_assert_true(problems_are_none(problems, NULL));
  Truth truth;
  g_assert_true(trial_question(lesson_step(lesson, 0), &truth, NULL));
  return truth;
}

static void the_deciding_tick_is_the_first_that_meets_the_condition(void)
{
  for (int tick = 0; tick < 70; tick++) {
    g_autofree char *until = g_strdup_printf("until: tick >= %d", tick);
    g_autofree char *then = g_strdup_printf("ball.y - start(ball.y) == 4 * %d", tick);
    Truth truth = truth_of(until, "tick < 0", then);
    g_assert_cmpint(truth.tick, ==, tick);
    g_assert_cmpint(truth.choice, ==, 1);
  }
}

static void a_choice_speaks_of_the_deciding_tick_unless_it_looks_back(void)
{
  static const char *const wrong_and_right[][2] = {
    {"tick == 20", "tick == 40"},
    {"always tick > 20", "always tick <= 40"},
    {"never tick == 20", "never tick == 41"},
    {"for 12 ticks tick > 30", "for 5 ticks tick < 20"},
    {"change(ball.y) == 0", "change(ball.y) == 4"},
    {"[tick == 40, never tick == 3]", "[tick == 40, never tick == 50]"},
  };
  for (size_t i = 0; i < G_N_ELEMENTS(wrong_and_right); i++) {
    const char *const *pair = wrong_and_right[i];
    g_assert_cmpint(truth_of("until: tick == 40", pair[0], pair[1]).choice, ==, 1);
    g_assert_cmpint(truth_of("until: tick == 40", pair[1], pair[0]).choice, ==, 0);
  }
}

static void a_fault_long_after_the_deciding_tick_fails_the_check(void)
{
  sample_write();
  sample_edit("lesson.yaml", "move: straight", "move: late");
  sample_edit(
    "lesson.yaml",
    "    goal:\n      when: [tick == 10 and ball.x > 350.5]\n      solution: {set: {ball.vx: 9}}\n",
    "");
  sample_edit("en.md", "### Get far. {#goal}\n1. Faster.\n", "");
  scratch_write("mine/rules/move/late.c", "void move(Court *game)\n{\n  static int left = 150;\n"
                                          "  game->ball.y += game->ball.vy + 0 / --left;\n}\n");
  g_auto(Outcome) outcome = rebote("check ./mine");
  assert_contains(outcome.err, "lesson.yaml:4:");
  assert_contains(outcome.err, "zero");
}

int main(int count, char **arguments)
{
  tests_init(&count, &arguments);
  TEST(the_deciding_tick_is_the_first_that_meets_the_condition);
  TEST(a_choice_speaks_of_the_deciding_tick_unless_it_looks_back);
  TEST(a_fault_long_after_the_deciding_tick_fails_the_check);
  return g_test_run();
}
