/* A game file gets all that a built-in scene has: quantities, sliders, rewind and following. */
#include "edited/edited.h"
#include "follow/parting.h"
#include "follow/record.h"
#include "follow/why.h"
#include "game/ranges.h"
#include "played.h"

static const char falling[] =
  "const double gravity = 0.5; // 0 to 2\n"
  "const double twice = 2 * gravity;\n"
  "double y, vy; int bounces;\n"
  "void slow(void) { vy *= 0.5; }\n"
  "// Down it goes.\n"
  "void fall(void)\n{\n  vy += gravity;\n  y += vy;\n}\n"
  "void hit_floor(void)\n{\n"
  "  if (y > 10) {\n    vy = -vy;\n    slow();\n    bounces++;\n  }\n}\n"
  "void tick(void)\n{\n  fall();\n  hit_floor();\n}\n"
  "void draw(void) { circle(9, y, 5); }\n";

enum {
  FALL = 1,
  HIT_FLOOR,
};

static GameAlone *falling_in_parts(void)
{
  GameAlone *game = game_with(falling, "");
  g_assert_true(game_scene_find_features((Scene *)game->machine.scene, NULL));
  for (int i = 0; i < game->machine.scene->features->count; i++)
    game->machine.rules[i] = scene_feature(game->machine.scene, i)->rules;
  return game;
}

static void a_slider_acts_from_its_tick_and_others_follow_it(void)
{
  g_autoptr(GameAlone) game = game_with(falling, "3 set gravity 1\n");
  g_assert_cmpfloat(game_value(game, 2, "vy"), ==, 1);
  g_assert_cmpfloat(game_value(game, 3, "vy"), ==, 2);
  g_assert_cmpfloat(game_value(game, 3, "twice"), ==, 2);
  g_autoptr(GArray) sliders = game_scene_sliders(game->machine.scene);
  g_assert_cmpuint(sliders->len, ==, 1);
  g_assert_cmpfloat(g_array_index(sliders, Slider, 0).range.high, ==, 2);
}

static void ranges_are_read_or_guessed(void)
{
  static const struct {
    const char *rest;
    double value;
    bool is_whole;
    Range range;
  } rows[] = {
    {"; // 0 to 2", 0.4, false, {0, 2, 0.01}}, {"; // de -1,5 a 3", 1, false, {-1.5, 3, 0.01}},
    {"; /* 9 to 1 */", 20, true, {1, 20, 1}},  {";\n// 0 to 2", 7, false, {0, 20, 0.1}},
    {"; // how fast", -3, true, {-10, 0, 1}},  {"; // 0 to 100", 0.25, false, {0, 100, 0.01}},
    {"; // 5 to 5", 0, false, {0, 10, 0.1}},   {";", 1e308, false, {0, 1e308, 1e306}},
  };
  for (size_t i = 0; i < G_N_ELEMENTS(rows); i++) {
    Range range = slider_range(rows[i].rest, rows[i].value, rows[i].is_whole);
    g_test_message("%s: %g %g %g", rows[i].rest, range.low, range.high, range.step);
    g_assert_false(numbers_differ(range.low, rows[i].range.low) ||
                   numbers_differ(range.high, rows[i].range.high) ||
                   numbers_differ(range.step, rows[i].range.step));
  }
}

static void names_stay_put_while_the_file_changes(void)
{
  g_autoptr(GameAlone) game = game_with("double a[3]; int n; void tick(void) { a[2]++; }", "");
  g_assert_cmpfloat(game_value(game, 4, "a[2]"), ==, 4);
  const Rule *edit =
    edited_rule_new(game->machine.scene, GAME_FILE,
                    "char gap[50]; int a[9]; void tick(void) { a[2] += 2; }", NULL, NULL);
  game->machine.rules[GAME_FILE] = edit;
  g_assert_cmpfloat(game_value(game, 4, "a[2]"), ==, 8);
  g_autoptr(Game) compiled = game_of(&game->machine, NULL);
  g_assert_false(game_has_quantity(compiled, game->machine.scene,
                                   scene_find_quantity(game->machine.scene, "n", NULL)));
  edited_rule_unref(edit);
}

static void a_large_state_rewinds_exactly_in_bounded_memory(void)
{
  g_autoptr(GameAlone) game =
    game_with("int cells[64000], n, sum;\n"
              "void tick(void) { for (int i = 0; i < 8; i++) { n = (n + 257) % 64000;\n"
              "  sum ^= cells[n]; cells[n] = rand(); } }",
              "");
  g_autoptr(Run) run = game_alone_run(game);
  const int ticks[] = {31, 700, 4097, 11999};
  double sums[G_N_ELEMENTS(ticks)];
  for (size_t i = 0; i < G_N_ELEMENTS(ticks); i++)
    sums[i] = run_value(run, ticks[i], "sum");
  g_assert_cmpuint(run_history_size(run), <, 50 << 20);
  g_autoptr(Run) copy = run_copy(run);
  for (size_t i = G_N_ELEMENTS(ticks); i-- > 0;) {
    g_assert_cmpint(ticks[i] - run_nearest_known(copy, ticks[i]), <, 128);
    g_assert_cmpfloat(run_value(copy, ticks[i], "sum"), ==, sums[i]);
  }
  g_assert_cmpfloat(sums[3], !=, 0);
}

static void what_does_not_change_is_kept_once(void)
{
  g_autoptr(GameAlone) game = game_with("int cells[16000]; void tick(void) { cells[5]++; }", "");
  g_autoptr(Run) run = game_alone_run(game);
  g_assert_cmpfloat(run_value(run, 6000, "cells[5]"), ==, 6000);
  g_assert_cmpuint(run_history_size(run), <, 1 << 20);
}

static void functions_that_tick_calls_are_features(void)
{
  g_autoptr(GameAlone) game = falling_in_parts();
  const Scene *scene = game->machine.scene;
  g_assert_cmpint(scene->features->count, ==, 3);
  g_assert_cmpstr(scene_feature(scene, HIT_FLOOR)->name, ==, "hit-floor");
  g_assert_true(g_str_has_prefix(game->machine.rules[FALL]->code->source, "// Down it goes.\n"));

  g_autoptr(Run) run = game_alone_run(game);
  State state;
  TickLog log;
  g_assert_true(run_explain(run, 6, &state, &log, NULL));
  g_assert_cmpint(log.features[HIT_FLOOR].calls, ==, 1);
  g_assert_cmpint(log.features[HIT_FLOOR].change_count, ==, 2);
  g_assert_cmpfloat(log.features[HIT_FLOOR].changes[0].after, ==, -1.5);

  game->machine.rules[HIT_FLOOR] = NULL;
  g_assert_cmpfloat(game_value(game, 7, "y"), ==, 14);
}

static void a_rule_is_blamed_in_its_own_lines(void)
{
  g_autoptr(GameAlone) game = falling_in_parts();
  const Scene *scene = game->machine.scene;
  Remarks remarks;
  g_assert_null(edited_rule_new(scene, FALL, "void fall(void)\n{\n  yy++;\n}", &remarks, NULL));
  g_assert_cmpint(remarks.mistake.line, ==, 3);
  g_assert_cmpint(remarks.mistake.span.start, ==, 20);
  g_assert_null(edited_rule_new(scene, FALL, "void fall(void)\n{\n  y++;\n", &remarks, NULL));
  g_assert_cmpint(remarks.mistake.line, <=, 3);

  const Rule *rule = edited_rule_from_file(
    scene, FALL, "int a[2], i;\nvoid fall(void)\n{\n  a[i++]++;\n}", "mine.c");
  game->machine.rules[FALL] = rule;
  g_autoptr(Run) run = game_alone_run(game);
  g_autoptr(GError) error = NULL;
  State state;
  g_assert_false(run_seek(run, 9, &state, &error));
  g_assert_true(g_str_has_prefix(error->message, "mine.c:4: At tick 3: "));
  g_assert_cmpint(error_culprit(error)->feature, ==, FALL);
  edited_rule_unref(rule);
}

static void a_fault_in_a_function_of_the_file_is_blamed_on_the_rules_call(void)
{
  g_autoptr(GameAlone) game = game_with("int seen[2];\nvoid note(int i) { seen[i]++; }\n"
                                        "void fall(void) {}\nvoid tick(void) { fall(); }",
                                        "");
  g_assert_true(game_scene_find_features((Scene *)game->machine.scene, NULL));
  const Rule *rule =
    edited_rule_from_file(game->machine.scene, FALL,
                          "void fall(void)\n{\n  note(0);\n  note(random_below(3));\n}", "mine.c");
  game->machine.rules[FALL] = rule;
  g_autoptr(Run) run = game_alone_run(game);
  g_autoptr(GError) error = NULL;
  State state;
  g_assert_false(run_seek(run, 99, &state, &error));
  g_assert_true(g_str_has_prefix(error->message, "mine.c:4: "));
  edited_rule_unref(rule);
}

static LastChange why(Run *run, const char *name, int tick)
{
  const Scene *scene = run_machine(run)->scene;
  g_autoptr(Follower) follower = follower_new(run_machine(run));
  Subject subject = subject_of_quantity(scene, scene_find_quantity(scene, name, NULL));
  LastChange change;
  g_assert_true(find_last_change(&(Search){.follower = follower, .run = run}, &subject, tick,
                                 END_OF_TICK, &change, NULL));
  return change;
}

static void why_names_a_line_a_slider_or_a_restart(void)
{
  g_autoptr(GameAlone) game = game_with("const int step = 1; int n, calm = 4;\nvoid tick(void) {\n"
                                        "  if (ticks() == 3) n += step;\n"
                                        "  if (pressed('R')) restart(); }",
                                        "2 set step 7\n90 press r\n");
  g_autoptr(Run) run = game_alone_run(game);
  LastChange change = why(run, "n", 80);
  g_assert_cmpint(change.spot.tick * 10 + change.spot.line, ==, 33);
  g_assert_cmpfloat(change.after.real, ==, 7);
  g_assert_cmpint(why(run, "step", 80).maker, ==, MADE_BY_HAND);
  g_assert_cmpint(why(run, "n", 91).maker, ==, MADE_BY_RESTART);
  g_assert_cmpint(why(run, "calm", 91).maker, ==, MADE_BY_START);
  g_assert_cmpfloat(why(run, "calm", 91).after.real, ==, 4);
}

static void why_finds_an_old_change_that_its_own_tick_undid(void)
{
  g_autoptr(GameAlone) game =
    game_with("struct { int n; double y; } all[3];\nvoid bump(double *y) { *y += 1; }\n"
              "void tick(void) { all[1].n++; all[0].y++;\n"
              "  if (ticks() == 5) { bump(&all[1].y);\n    all[1].y--; } }",
              "");
  g_autoptr(Run) run = game_alone_run(game);
  LastChange change = why(run, "all[1].y", 3000);
  g_assert_cmpint(change.spot.tick * 10 + change.spot.line, ==, 55);
}

static void following_is_told_by_feature(void)
{
  g_autoptr(GameAlone) game = falling_in_parts();
  g_autoptr(Run) run = game_alone_run(game);
  LastChange change = why(run, "bounces", 6);
  g_assert_cmpint(change.spot.feature, ==, HIT_FLOOR);
  g_assert_cmpint(change.spot.line, ==, 6);

  g_autoptr(Follower) follower = follower_new(&game->machine);
  g_autoptr(TickRecord) record = record_new(follower, run, 1);
  gint64 act = record_first_of(record, FALL) + 1;
  g_assert_cmpint(record_at(record, act)->act.line, ==, 4);
  g_autoptr(GPtrArray) margin = record_margin(record, FALL, record_length(record) - 1);
  g_assert_cmpuint(margin->len, ==, 3);

  State state;
  record_state(record, act, &state);
  g_autoptr(Game) compiled = game_of(&game->machine, NULL);
  Global global;
  g_assert_true(program_find_global(game_program(compiled), "vy", &global));
  g_assert_cmpfloat(global_value(&global, &state).real, ==, 0.5);
  g_assert_true(program_find_global(game_program(compiled), "y", &global));
  g_assert_cmpfloat(global_value(&global, &state).real, ==, 0);
}

static void two_files_part_at_the_line_that_differs(void)
{
  g_autoptr(GameAlone) game =
    game_with("int a[4], n;\nvoid tick(void) {\n  n++;\n  if (n > 5)\n    a[3]++;\n}", "");
  g_autoptr(Run) before = game_alone_run(game);
  const Rule *edit = edited_rule_new(
    game->machine.scene, GAME_FILE,
    "double new; int n, a[4];\n\nvoid tick(void) {\n  n++;\n  if (n > 8)\n    a[3]++;\n}", NULL,
    NULL);
  game->machine.rules[GAME_FILE] = edit;
  g_autoptr(Run) after = game_alone_run(game);
  g_autoptr(Follower) first = follower_new(run_machine(before));
  g_autoptr(Follower) second = follower_new(run_machine(after));
  Parting parting;
  g_assert_true(
    find_parting((Search[]){{first, before, NULL}, {second, after, NULL}}, 0, 20, &parting, NULL));
  g_assert_true(parting.found);
  g_assert_cmpint(parting.tick, ==, 6);
  g_assert_cmpint(parting.spots[0].line, ==, 4);
  g_assert_cmpint(parting.spots[1].line, ==, 5);
  edited_rule_unref(edit);
}

static void notes_measure_and_draw_on_any_file(void)
{
  g_autoptr(GameAlone) game = game_with(falling, "");
  Scene *scene = (Scene *)game->machine.scene;
  g_assert_true(game_scene_set_notes(scene,
                                     "double lowest, seen;\n"
                                     "void measure(void) { lowest = fmax(lowest, y); y = -1;\n"
                                     "  seen = drawn_y(0) + drawn_number(drawn_count() - 1, 1); }\n"
                                     "void show_low_mark(void) { line(0, lowest, 9, lowest); }",
                                     "notes.c", NULL));
  g_assert_cmpstr(scene->aids->rows[FIRST_SCENE_AID].name, ==, "low-mark");
  g_assert_cmpfloat(game_value(game, 7, "lowest"), ==, 10.5);

  const Rule *edit =
    edited_rule_new(scene, GAME_FILE,
                    "int line, lowest = 99, y; void tick(void) { y++; }\n"
                    "void draw(void) { rectangle(0, y, 4, 4); text(0, 0, \"3-20\"); }",
                    NULL, NULL);
  game->machine.rules[GAME_FILE] = edit;
  g_assert_cmpfloat(game_value(game, 7, "lowest"), ==, 7);
  g_assert_cmpfloat(game_value(game, 7, "seen"), ==, 29);

  g_autoptr(Run) run = game_alone_run(game);
  g_autoptr(Frame) frame = frame_new();
  State state;
  g_assert_true(run_seek(run, 7, &state, NULL));
  g_assert_true(game_draw(&game->machine, &state, (AidSet)1 << FIRST_SCENE_AID, frame, NULL));
  g_assert_cmpfloat(g_array_index(frame->drawn, Drawn, 2).points[0].y, ==, 7);
  edited_rule_unref(edit);
}

int main(int count, char **arguments)
{
  tests_init(&count, &arguments);
  TEST(a_slider_acts_from_its_tick_and_others_follow_it);
  TEST(ranges_are_read_or_guessed);
  TEST(names_stay_put_while_the_file_changes);
  TEST(a_large_state_rewinds_exactly_in_bounded_memory);
  TEST(what_does_not_change_is_kept_once);
  TEST(functions_that_tick_calls_are_features);
  TEST(a_rule_is_blamed_in_its_own_lines);
  TEST(a_fault_in_a_function_of_the_file_is_blamed_on_the_rules_call);
  TEST(why_names_a_line_a_slider_or_a_restart);
  TEST(why_finds_an_old_change_that_its_own_tick_undid);
  TEST(following_is_told_by_feature);
  TEST(two_files_part_at_the_line_that_differs);
  TEST(notes_measure_and_draw_on_any_file);
  return g_test_run();
}
