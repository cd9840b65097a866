/* Rules that go wrong while they run. */
#include "scenes/court/court.h"
#include "written.h"

/* In this step the ball's x is 275 + 5 · tick. */
#define FROM_TICK_7(body) WALLS("if (game->ball.x < 310)\n  return;\n" body)

static const Step *step(void)
{
  return course_step("bounce/walls");
}

static void assert_stopped(const char *source, int line, const char *told)
{
  g_autoptr(EditedRule) rule = compile_for(step(), source);
  g_autoptr(Run) run = run_with(step(), rule);
  State state;
  g_autoptr(GError) error = NULL;
  g_assert_false(run_seek(run, 100000, &state, &error));
  g_assert_error(error, REBOTE_ERROR, ERROR_RULE);
  assert_contains(error->message, told);
  g_assert_cmpint(error_culprit(error)->line, ==, line);
  g_assert_cmpint(error_culprit(error)->feature, ==, step()->taught);
  g_assert_cmpfloat(value_at(run, 6, "ball.x"), ==, 305);
}

static void an_endless_loop_is_stopped_at_its_tick(void)
{
  assert_stopped(FROM_TICK_7("while (true) {}"), 7, "At tick 7: This had not finished");
}

static void a_rule_that_ends_but_takes_ages_is_stopped(void)
{
  assert_stopped(FROM_TICK_7("for (int i = 0; i < 50000; i++)\n  game->ball.y = sin(i);"), 7,
                 "too slow");
}

static void a_long_batch_is_not_taken_for_an_endless_loop(void)
{
  g_autoptr(EditedRule) rule =
    compile_for(step(), WALLS("for (int i = 0; i < 2000; i++)\n  game->ball.y = sin(i);"));
  g_autoptr(Run) run = run_with(step(), rule);
  State state;
  g_assert_true(run_seek(run, 0, &state, NULL));
  g_assert_true(machine_advance(run_machine(run), &state, &(Batch){.ticks = 1000}, NULL));
  g_assert_cmpint(state.tick, ==, 1000);
}

static void a_wrong_index_inside_the_game_is_seen(void)
{
  assert_stopped(FROM_TICK_7("int i = 4;\ngame->lesson.values[i] = 0;"), 8,
                 "At tick 7: “i” is 4, but “game->lesson.values” has places 0 to 3.");
  assert_stopped(FROM_TICK_7("((double *)game)[-1] = 1;"), 7, "At tick 7");
}

static void a_fault_in_a_helper_of_the_scene_blames_the_call(void)
{
  assert_stopped(FROM_TICK_7("step_by(NULL, 1);"), 7, "is NULL");
}

static void a_number_that_is_not_finite_is_named(void)
{
  assert_stopped(FROM_TICK_7("double none = 0;\ngame->ball.vy = 1 / none;"), 8,
                 "At tick 7: This makes “game->ball.vy” infinite");
  assert_stopped(FROM_TICK_7("memset(&game->ball.y, 255, 8);"), 3,
                 "leaves “ball.y” infinite, or not");
}

static void settings_and_input_are_out_of_reach(void)
{
  assert_stopped(FROM_TICK_7("game->ball.radius = 0;"), 7, "At tick 7: This changes “ball.radius”");
  assert_stopped(FROM_TICK_7("game->ball = (Ball){0};"), 7, "changes “ball.radius”");
  assert_stopped(FROM_TICK_7("memset(game, 0, sizeof *game);"), 7, "is a setting");
  assert_stopped(FROM_TICK_7("game->input.held.up = true;"), 7, "changes “game->input”");
  assert_stopped(FROM_TICK_7("game->input.pointer_moved = true;"), 7, "changes “game->input”");
}

static void a_press_can_be_added_but_not_hidden(void)
{
  g_autoptr(EditedRule) rule =
    compile_for(step(), WALLS("game->input.pressed = (Keys){.up = true};"));
  Variation variation = {.seed = 1, .events = events_new()};
  events_add(variation.events, event_key(5, EVENT_PRESS, KEY_SPACE));
  variation.rules[step()->taught] = rule;
  g_autoptr(Run) run = step_run(step(), VERSION_FIXED, &variation);
  g_array_unref(variation.events);
  State state;
  g_autoptr(GError) error = NULL;
  g_assert_false(run_seek(run, 10, &state, &error));
  assert_contains(error->message, "At tick 5: This changes “game->input”");
}

static void every_bool_comes_back_as_0_or_1(void)
{
  g_autoptr(EditedRule) rule = compile_for(step(), WALLS("*(char *)&game->mind.locked = 77;"));
  g_autoptr(Run) run = run_with(step(), rule);
  State state;
  g_assert_true(run_seek(run, 1, &state, NULL));
  g_assert_cmpint(state.bytes[offsetof(Court, mind.locked)], ==, 1);
}

static void code_on_the_command_line_replaces_the_taught_rule(void)
{
  scratch_write("mine.c", WALLS("game->ball.x = 1.5;"));
  g_auto(Outcome) trace = rebote("trace bounce/sticky --ticks 1 --code mine.c");
  assert_contains(trace.out, "\n1,1.5,");
  g_auto(Outcome) render = rebote("render bounce/sticky --both --code mine.c -o mine.svg");
  g_assert_cmpint(render.status, ==, 0);
}

static void its_errors_have_the_file_and_the_line(void)
{
  static const char *const cases[][2] = {
    {WALLS("int n = 1"), "mine.c:5: Falta un «;»"},
    {FROM_TICK_7("walls(game);"), "mine.c:7: En el tic 7: Con 10000 llamadas"},
  };
  for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
    scratch_write("mine.c", cases[i][0]);
    g_auto(Outcome) outcome = rebote("trace bounce/walls --code mine.c --lang es");
    g_assert_cmpint(outcome.status, ==, 1);
    g_assert_true(g_str_has_prefix(outcome.err, cases[i][1]));
  }
}

int main(int count, char **arguments)
{
  tests_init(&count, &arguments);
  TEST(an_endless_loop_is_stopped_at_its_tick);
  TEST(a_rule_that_ends_but_takes_ages_is_stopped);
  TEST(a_long_batch_is_not_taken_for_an_endless_loop);
  TEST(a_wrong_index_inside_the_game_is_seen);
  TEST(a_fault_in_a_helper_of_the_scene_blames_the_call);
  TEST(a_number_that_is_not_finite_is_named);
  TEST(settings_and_input_are_out_of_reach);
  TEST(a_press_can_be_added_but_not_hidden);
  TEST(every_bool_comes_back_as_0_or_1);
  TEST(code_on_the_command_line_replaces_the_taught_rule);
  TEST(its_errors_have_the_file_and_the_line);
  return g_test_run();
}
