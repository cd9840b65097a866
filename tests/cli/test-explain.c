/* rebote explain. */
#include "support/play.h"
#include "support/program.h"

#include <string.h>

static void assert_prints(const char *arguments, const char *expected)
{
  g_auto(Outcome) outcome = rebote("explain %s", arguments);
  g_assert_cmpstr(outcome.err, ==, "");
  g_assert_cmpint(outcome.status, ==, 0);
  assert_contains(outcome.out, expected);
}

static void each_line_of_the_last_tick_is_worked_out(void)
{
  assert_prints("bounce/sticky --buggy --ticks 2",
                "walls/edge.c:9: if (ball->y - r <= wall.top || ball->y + r >= wall.bottom)\n"
                "    387 - 5 <= 10 || 387 + 5 >= 390\n"
                "    382 <= 10 || 392 >= 390\n"
                "    false || true\n"
                "    true\n"
                "walls/edge.c:10: ball->vy = -ball->vy;\n");
}

static void why_names_the_line_and_the_tick(void)
{
  assert_prints("bounce/sticky --ticks 20 --why ball.vy",
                "walls/push-out.c:11: tick 1: ball.vy 1 → -1\n");
  assert_prints("bounce/sticky --ticks 20 --why BALL.VY --lang es",
                "walls/push-out.c:11: tic 1: ball.vy 1 → -1\n");
  assert_prints("bounce/sticky --why ball.radius --set ball.radius=7",
                "tick 0: ball.radius has been 7 since the start\n");
}

static void your_own_code_goes_by_its_path(void)
{
  scratch_write("my/rule.c", "void walls(Court *game)\r\n{\r\n  game->ball.vx = 2;\r\n}\r\n");
  assert_prints("bounce/sticky --code my/rule.c", "\nmy/rule.c:3: game->ball.vx = 2;\n");
  assert_prints("bounce/sticky --code my/rule.c --why ball.vx", "my/rule.c:3: tick 1: ");
}

static const char counting[] = "const int step = 2;\n"
                               "int n, flag, never = 4, cells[3000], roll;\n"
                               "void start(void) { cells[2500] = 1; }\n"
                               "void tick(void) {\n"
                               "  n += step;\n"
                               "  if (n == 14) {\n"
                               "    flag = 1;\n"
                               "    flag = 0;\n"
                               "    memset(cells, 0, sizeof cells);\n"
                               "  }\n"
                               "  roll = rand() % 1000;\n"
                               "}\n";

static void a_game_file_is_explained_too(void)
{
  scratch_write("game.c", counting);
  assert_prints("game.c --ticks 3 --set step=5",
                "game.c:5: n += step;\n    n += 5\n    n 10 → 15\n");
  assert_prints("game.c --ticks 0", "game.c:3: ");
  assert_prints("game.c --why flag", "game.c:8: tick 7: flag 1 → 0\n");
  assert_prints("game.c --why 'cells[2500]'", "game.c:9: tick 7: cells[2500] 1 → 0\n");
  assert_prints("game.c --why 'cells[2500]' --ticks 6", "game.c:3: tick 0: cells[2500] 0 → 1\n");
  assert_prints("game.c --why never", "tick 0: never has been 4 since the start\n");
  assert_prints("game.c --why step", "tick 0: step has been 2 since the start\n");
}

static void looking_back_throws_the_same_dice(void)
{
  scratch_write("game.c", counting);
  g_auto(Outcome) trace = rebote("trace game.c --seed 9 --only roll");
  g_autofree char *last = g_strconcat("→ ", strrchr(trace.out, ',') + 1, NULL);
  assert_prints("game.c --seed 9 --why roll", last);
}

static void a_fault_is_shown_at_its_line_with_its_values(void)
{
  scratch_write("game.c", "int n, seen[3];\nvoid tick(void)\n{\n  n++;\n  seen[n] = 1;\n}\n");
  scratch_write("rule.c",
                "int n, seen[3];\nvoid walls(Court *game)\n{\n  n++;\n  seen[n] = 1;\n}\n");
  const char *commands[] = {"game.c", "bounce/sticky --code rule.c"};
  for (size_t i = 0; i < G_N_ELEMENTS(commands); i++) {
    g_auto(Outcome) outcome = rebote("explain %s", commands[i]);
    g_assert_cmpint(outcome.status, ==, 1);
    assert_contains(outcome.out, ".c:5: seen[n] = 1;\n    seen[3] = 1\n    fails here\n");
    assert_contains(outcome.err, ".c:5: At tick 3: ");
  }
}

static void a_wrong_name_or_option_is_a_usage_error(void)
{
  static const char *const cases[][2] = {
    {"explain bounce/sticky --why ball.vyy", "did you mean “ball.vy”?"},
    {"explain game.c --why flg", "did you mean “flag”?"},
    {"explain game.c --buggy", "--buggy does not go with “game.c”"},
    {"trace bounce/sticky --why ball.vy", "--why does not go with “trace”"},
    {"explain", "name a step"},
  };
  scratch_write("game.c", counting);
  for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_auto(Outcome) outcome = rebote("%s", cases[i][0]);
    g_assert_cmpint(outcome.status, ==, 2);
    assert_contains(outcome.err, cases[i][1]);
  }
}

int main(int count, char **arguments)
{
  tests_init(&count, &arguments);
  TEST(each_line_of_the_last_tick_is_worked_out);
  TEST(why_names_the_line_and_the_tick);
  TEST(your_own_code_goes_by_its_path);
  TEST(a_game_file_is_explained_too);
  TEST(looking_back_throws_the_same_dice);
  TEST(a_fault_is_shown_at_its_line_with_its_values);
  TEST(a_wrong_name_or_option_is_a_usage_error);
  return g_test_run();
}
