/* When a line runs, where two runs part, and the words for a line. */
#include "follow/record.h"
#include "follow/searching.h"

static const char gates[] = "#include \"../../court.h\"\n"
                            "int n;\n"
                            "void unused(void) { n = 0; }\n"
                            "void rare(void) { n = 1; }\n"
                            "void walls(Court *game)\n" /* 5 */
                            "{ game->ball.x = game->ball.y = 200;\n"
                            "  if (++n % 1100 == 50)\n"
                            "    game->ball.vx++;\n"
                            "  if (n > 0) {\n"
                            "    if (n == 9000)\n" /* 10 */
                            "      if (n > 1)\n"
                            "        rare();\n"
                            "  } else\n"
                            "    game->ball.vy++;\n"
                            "  switch (n) {\n" /* 15 */
                            "  case -1: n++;\n"
                            "  }\n"
                            "  if (n > 0)\n"
                            "    return;\n"
                            "  n--;\n" /* 20 */
                            "}\n";

static void a_line_runs_at_some_tick_or_is_kept_out(void)
{
  static const struct {
    int line, tick;
    bool forward;
    const char *answer;
  } cases[] = {
    {8, 0, true, "Line 8 runs at tick 50."},
    {8, 50, true, "Line 8 runs at tick 1150."},
    {8, 1150, false, "Line 8 runs at tick 50."},
    {8, 1200, false, "Line 8 runs at tick 1150."},
    {7, 1200, false, "Line 7 runs at tick 1199."},
    {8, 50, false, "Line 8 runs for the first time at tick 50."},
    {8, 1180, true, "Up to tick 1200, line 8 runs for the last time at tick 1150."},
    {12, 9, true, "Line 12 never runs up to tick 1200: “n == 9000”, at line 10, is never true."},
    {4, 9, false, "“n == 9000”, at line 10, is never true."},
    {14, 9, true, "“n > 0”, at line 9, is always true."},
    {16, 9, true, "“n”, at line 15, never leads to it."},
    {20, 9, true, "“return”, at line 19, jumps past it."},
    {3, 9, true, "nothing calls its function."},
    {17, 9, true, "Line 17 has nothing to run."},
  };
  g_autoptr(EditedRule) rule = compile_for(BOX, gates);
  g_auto(Search) search = search_of(run_with(BOX, rule));
  for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
    LineQuery query = {BOX->taught, cases[i].line, cases[i].tick, cases[i].forward, 1200};
    LineRun found;
    g_assert_true(find_line_run(&search, query, &found, NULL));
    g_autofree char *words = line_run_in_words(run_machine(search.run), query, &found);
    assert_contains(words, cases[i].answer);
    if (found.spot.act == NO_ACT)
      continue;
    g_autoptr(TickRecord) record = record_new(search.follower, search.run, found.spot.tick);
    g_assert_cmpint(record_at(record, found.spot.act)->act.line, ==, found.spot.line);
  }
}

static Parting parting_of(const char *first, const char *second)
{
  g_autoptr(EditedRule) one = compile_for(BOX, first);
  g_autoptr(EditedRule) other = compile_for(BOX, second);
  g_auto(Search) a = search_of(run_with(BOX, one));
  g_auto(Search) b = search_of(run_with(BOX, other));
  Parting parting;
  g_assert_true(find_parting((Search[]){a, b}, 0, 100, &parting, NULL));
  return parting;
}

static void runs_part_at_the_first_line_that_matters(void)
{
  static const struct {
    const char *first, *second;
    int tick, lines[2];
  } cases[] = {
    {WALLS("if (game->ball.x >= 300)\n game->ball.vx = 1;"),
     WALLS("double r = 5;\nif (game->ball.x + r >= 300)\n game->ball.vx = 1;"),
     4,
     {5, 6}},
    {WALLS("double by = 1;\ngame->ball.y += by;"),
     WALLS("int spare = 7;\ndouble by = spare;\ngame->ball.y += by;"),
     1,
     {5, 6}},
    {WALLS("game->ball.x += 1;\ngame->ball.y += 1;"),
     WALLS("if (game->ball.x > 0)\n game->ball.y += 2;\ngame->ball.x += 1;"),
     1,
     {6, 6}},
    {WALLS("game->ball.y += 1;"),
     WALLS("for (int i = 0; i < 24000; i++) {}\ngame->ball.y += 2;"),
     1,
     {5, 6}},
  };
  for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
    Parting parting = parting_of(cases[i].first, cases[i].second);
    for (int side = 0; side < 2; side++) {
      g_assert_cmpint(parting.spots[side].tick, ==, cases[i].tick);
      g_assert_cmpint(parting.spots[side].line, ==, cases[i].lines[side]);
    }
  }
}

static void a_last_digit_parts_nothing(void)
{
  Parting parting = parting_of(WALLS("game->ball.vx = 0.1 + 0.2;"), WALLS("game->ball.vx = 0.3;"));
  g_assert_false(parting.found);
}

static void check_parting(const Step *step)
{
  if (!step->bug)
    return;
  g_test_message("%s/%s", step->lesson->id, step->id);
  g_auto(Search) buggy = search_of(step_run(step, VERSION_BUGGY, NULL));
  g_auto(Search) fixed = search_of(step_run(step, VERSION_FIXED, NULL));
  Parting parting;
  g_assert_true(find_parting((Search[]){buggy, fixed}, 0, step->ticks, &parting, NULL));
  g_assert_true(parting.found);
  for (int side = 0; side < 2; side++) {
    g_assert_cmpint(parting.spots[side].act, !=, NO_ACT);
    g_assert_cmpint(parting.spots[side].feature, ==, step->bug->feature);
  }
}

static void each_bug_parts_from_its_fix_at_a_line_of_its_own(void)
{
  for_each_step(check_parting);
}

static void assert_blamed(const char *source, int tick, int line)
{
  g_autoptr(EditedRule) rule = compile_for(BOX, source);
  g_auto(Search) own = search_of(run_with(BOX, rule));
  g_auto(Search) fixed = search_of(step_run(BOX, VERSION_FIXED, NULL));
  Spot spot;
  g_assert_true(find_act_to_blame((Search[]){own, fixed}, BOX->taught, 60, &spot, NULL));
  g_assert_cmpint(spot.tick, ==, tick);
  g_assert_cmpint(spot.line, ==, line);
}

static void a_failed_check_opens_at_the_fault_or_the_parting(void)
{
  assert_blamed(WALLS("static int n, seen[3];\nn++;\nseen[n] = 1;"), 3, 7);
  assert_blamed(WALLS("double y = game->ball.y;\nif (y > 9000)\n game->ball.vy = -5;"), 38, 6);
}

static void the_margin_says_what_each_line_did(void)
{
  const char *source = "#include \"../../court.h\"\n"
                       "int twice(int n) { return 2 * n; }\n"
                       "void walls(Court *game) {\n"
                       "  game->ball.vy = -1;\n"
                       "  game->ball.vy = -game->ball.vy;\n"
                       "  game->ball.vx = 5;\n"
                       "  game->ball.vx += 0.00000001;\n"
                       "  switch (twice(4)) { default: if (game->ball.vy < 0) return; }\n"
                       "}\n";
  g_autoptr(EditedRule) rule = compile_for(BOX, source);
  g_auto(Search) search = search_of(run_with(BOX, rule));
  g_autoptr(TickRecord) record = record_new(search.follower, search.run, 1);
  g_autoptr(GString) margin = g_string_new("");
  for (gint64 i = record_first_of(record, BOX->taught); i < record_length(record); i++) {
    g_auto(GStrv) account = act_account(&record_at(record, i)->act, source);
    g_autofree char *joined = g_strjoinv("; ", account);
    g_string_append_printf(margin, "%s|", joined);
  }
  g_assert_cmpstr(margin->str, ==,
                  "|vy 5 → -1|game->ball.vy = -(-1); vy -1 → 1|vx stays 5|vx 5 → 5.00000001|"
                  "8|n = 4|return 2 * 4; returns 8|1 < 0; false|");
}

int main(int count, char **arguments)
{
  tests_init(&count, &arguments);
  TEST(a_line_runs_at_some_tick_or_is_kept_out);
  TEST(runs_part_at_the_first_line_that_matters);
  TEST(a_last_digit_parts_nothing);
  TEST(a_failed_check_opens_at_the_fault_or_the_parting);
  TEST(the_margin_says_what_each_line_did);
  TEST(each_bug_parts_from_its_fix_at_a_line_of_its_own);
  return g_test_run();
}
