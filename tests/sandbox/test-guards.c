/* Rules that go wrong while they run. */
#include "edited.h"
#include "sandbox/answer.h"
#include "sandbox/scene-facts.h"

#include <math.h>

/* In this step the ball's x is 275 + 5 · tick. */
#define FROM_TICK_7(body) WALLS("if (game->ball.x < 310)\n  return;\n" body)

static const Step *step(void)
{
  return course_step("bounce/walls");
}

static void assert_stopped(const char *source, const char *told)
{
  g_autoptr(EditedRule) rule = compile_for(step(), source);
  g_autoptr(Run) run = run_with(step(), rule);
  State state;
  g_autoptr(GError) error = NULL;
  g_assert_false(run_seek(run, 100000, &state, &error));
  g_assert_error(error, REBOTE_ERROR, ERROR_RULE);
  assert_contains(error->message, told);
  g_assert_cmpfloat(value_at(run, 6, "ball.x"), ==, 305);
}

static void an_endless_loop_is_stopped_at_its_tick(void)
{
  assert_stopped(FROM_TICK_7("while (true) {}"), "At tick 7, the rule never finished");
}

static void a_rule_that_ends_but_takes_ages_is_stopped(void)
{
  assert_stopped(FROM_TICK_7("for (int i = 0; i < 500000; i++)\n  game->ball.y = sin(i);"),
                 "too slow");
}

static void a_long_batch_is_not_taken_for_an_endless_loop(void)
{
  g_autoptr(EditedRule) rule =
    compile_for(step(), WALLS("for (int i = 0; i < 2000; i++)\n  game->ball.y = sin(i);"));
  g_autoptr(Run) run = run_with(step(), rule);
  State state;
  g_assert_true(run_seek(run, 0, &state, NULL));
  g_assert_true(machine_advance(run_machine(run), &state, &(Batch){.ticks = 20000}, NULL));
  g_assert_cmpint(state.tick, ==, 20000);
}

static void crashes_are_told_apart(void)
{
  assert_stopped(FROM_TICK_7("Ball *none = 0;\nnone->x = 1;"), "At tick 7, the rule crashed");
  assert_stopped(FROM_TICK_7("walls(game);"), "At tick 7, the rule ran out of memory");
  assert_stopped(FROM_TICK_7("double huge[1000000];"), "At tick 7, the rule ran out of memory");
  assert_stopped(FROM_TICK_7("int none = 0;\ngame->ball.y = 1 / none;"),
                 "At tick 7, the rule divided a whole number by zero");
}

static void a_number_that_is_not_finite_is_named(void)
{
  assert_stopped(FROM_TICK_7("double none = 0;\ngame->ball.vy = 1 / none;"),
                 "At tick 7, the rule made “ball.vy” infinite");
  assert_stopped(FROM_TICK_7("game->ball.y = sqrt(-1);"),
                 "At tick 7, the rule left “ball.y” as not a number");
}

static void settings_input_and_measures_are_out_of_reach(void)
{
  assert_stopped(FROM_TICK_7("game->ball.radius = 0;"),
                 "At tick 7, the rule changed “ball.radius”");
  assert_stopped(FROM_TICK_7("game->input.held.up = true;"), "changed “game->input”");
  assert_stopped(FROM_TICK_7("game->lesson.values[5] = 0;"), "At tick 7, the rule crashed");
  assert_stopped(FROM_TICK_7("((double *)game)[-1] = 1;"), "At tick 7, the rule crashed");
}

static void state_hidden_from_the_reader_is_caught_as_it_changes(void)
{
  assert_stopped("#define LASTING static\n" FROM_TICK_7("LASTING int count;\ncount++;"),
                 "At tick 7, the rule changed a static or global variable");
  assert_stopped("const int count = 1;\n" FROM_TICK_7("int *at = (int *)&count;\n*at = 2;"),
                 "At tick 7, the rule");
}

static void variables_with_no_value_start_at_zero(void)
{
  g_autoptr(EditedRule) rule =
    compile_for(step(), WALLS("double sum, cells[4];\nPoint place;\nfor (int i = 0; i < 4; i++) {\n"
                              "  cells[i] += 1;\n  place.x += 1;\n  sum += cells[i] + place.x;\n}\n"
                              "game->ball.y = sum;"));
  g_autoptr(Run) run = run_with(step(), rule);
  assert_meets(run, 50, "never tick > 0 and ball.y != 14");
}

static void every_bool_comes_back_as_0_or_1(void)
{
  g_autoptr(EditedRule) rule = compile_for(step(), WALLS("*(char *)&game->serve.to_right = 77;"));
  g_autoptr(Run) run = run_with(step(), rule);
  const Scene *scene = step()->lesson->scene;
  State state;
  g_assert_true(run_seek(run, 1, &state, NULL));
  g_autoptr(GArray) bools = scene_bools(scene);
  int true_ones = 0;
  for (guint i = 0; i < bools->len; i++) {
    g_assert_cmpint(state.bytes[g_array_index(bools, size_t, i)], <=, 1);
    true_ones += state.bytes[g_array_index(bools, size_t, i)];
  }
  g_assert_cmpint(true_ones, >=, 1);
}

/* An answer to one tick, with one column and a log. */
typedef struct {
  State state;
  double cell;
  TickLog log;
} Answer;

static bool is_accepted(const Answer *answer)
{
  const Scene *scene = step()->lesson->scene;
  g_autoptr(GByteArray) bytes = g_byte_array_new();
  g_byte_array_append(bytes, (const guint8 *)&answer->state, (guint)state_size(scene));
  g_byte_array_append(bytes, (const guint8 *)&answer->cell, sizeof(double) + sizeof(TickLog));

  int column = scene_find_quantity(scene, "ball.bounces", NULL);
  TickLog log;
  Batch batch = {.ticks = 1, .columns = {&column, 1}, .rows = &(double){0}, .log = &log};
  g_assert_cmpuint(answer_size(scene, &batch), ==, bytes->len);
  g_autoptr(GArray) bools = scene_bools(scene);
  State state = {.tick = 4};
  bool accepted = answer_accept(scene, bools, bytes->data, &state, &batch);
  g_assert_cmpint(state.tick, ==, accepted ? 5 : 4);
  return accepted;
}

static void an_answer_that_the_engine_could_not_give_is_refused(void)
{
  g_assert_true(is_accepted(&(Answer){.state.tick = 5}));
  g_assert_false(is_accepted(&(Answer){.state.tick = 6}));
  g_assert_false(is_accepted(&(Answer){.state = {.tick = 5, .cut_tick = 9}}));
  g_assert_false(is_accepted(&(Answer){.state = {.tick = 5, .handles = {NAN}}}));
  g_assert_false(is_accepted(&(Answer){.state.tick = 5, .cell = NAN}));
  g_assert_false(is_accepted(&(Answer){.state.tick = 5, .log.features[3].change_count = 9}));
  g_assert_false(is_accepted(&(Answer){
    .state.tick = 5, .log.features[0] = {.change_count = 1, .changes = {{.quantity = -1}}}}));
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
    {FROM_TICK_7("walls(game);"), "mine.c:3: En el tic 7, la regla se quedó sin memoria"},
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
  SANDBOX_TEST(an_endless_loop_is_stopped_at_its_tick);
  SANDBOX_TEST(a_rule_that_ends_but_takes_ages_is_stopped);
  SANDBOX_TEST(a_long_batch_is_not_taken_for_an_endless_loop);
  SANDBOX_TEST(crashes_are_told_apart);
  SANDBOX_TEST(a_number_that_is_not_finite_is_named);
  SANDBOX_TEST(settings_input_and_measures_are_out_of_reach);
  SANDBOX_TEST(state_hidden_from_the_reader_is_caught_as_it_changes);
  SANDBOX_TEST(variables_with_no_value_start_at_zero);
  SANDBOX_TEST(every_bool_comes_back_as_0_or_1);
  TEST(an_answer_that_the_engine_could_not_give_is_refused);
  SANDBOX_TEST(code_on_the_command_line_replaces_the_taught_rule);
  SANDBOX_TEST(its_errors_have_the_file_and_the_line);
  return g_test_run();
}
