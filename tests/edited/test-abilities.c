/* A rule does what it says: it keeps variables, prints, throws dice and hears keys. */
#include "engine/kept.h"
#include "written.h"

static const Step *walls(void)
{
  return course_step("bounce/walls");
}

static void a_rule_s_own_variables_rewind(void)
{
  g_autoptr(EditedRule) rule = compile_for(
    walls(), "int total = 10;\n" WALLS("static int calls;\ntotal += ++calls;\ngame->ball.x = "
                                       "100;\ngame->ball.y = 200;\ngame->ball.vy = total;"));
  g_autoptr(Run) run = run_with(walls(), rule);
  static const int ticks[] = {3000, 4, 2047, 1025, 1};
  for (size_t i = 0; i < G_N_ELEMENTS(ticks); i++)
    g_assert_cmpfloat(value_at(run, ticks[i], "ball.vy"), ==, 10 + ticks[i] * (ticks[i] + 1.0) / 2);
}

static void a_kept_pointer_to_a_local_is_dead_at_the_next_tick(void)
{
  g_autoptr(EditedRule) rule = compile_for(
    walls(), WALLS("static int *last;\nint n = 1;\nif (last)\n  n = *last;\nlast = &n;"));
  g_autoptr(Run) run = run_with(walls(), rule);
  State state;
  g_autoptr(GError) error = NULL;
  g_assert_false(run_seek(run, 5, &state, &error));
  assert_contains(error->message, "At tick 2: “last” points to a variable that is gone");
}

static void what_is_printed_follows_the_timeline(void)
{
  g_autoptr(EditedRule) rule = compile_for(walls(), WALLS("printf(\"x is %g\", game->ball.x);"));
  g_autoptr(Run) run = run_with(walls(), rule);
  static const int ticks[] = {5000, 2, 1030};
  for (size_t i = 0; i < G_N_ELEMENTS(ticks); i++) {
    State state;
    g_assert_true(run_seek(run, ticks[i], &state, NULL));
    g_autoptr(GArray) lines = state_printed(&state);
    g_assert_cmpuint(lines->len, >=, MIN(ticks[i], 100));
    for (guint back = 0; back < lines->len; back++) {
      const PrintedLine *line = &g_array_index(lines, PrintedLine, lines->len - 1 - back);
      g_autofree char *expected = g_strdup_printf("x is %d", 275 + 5 * line->tick);
      g_assert_cmpint(line->tick, ==, ticks[i] - (int)back);
      g_assert_cmpstr(line->text, ==, expected);
    }
  }
}

static void a_trace_prints_to_standard_error_and_only_text(void)
{
  scratch_write("mine.c", WALLS("printf(\"%g\\033[2J\\n\", game->ball.x);"));
  g_auto(Outcome) trace =
    rebote("trace bounce/walls --ticks 2 --code mine.c --only ball.x,ball.vx");
  g_assert_cmpstr(trace.err, ==, "280?[2J\n285?[2J\n");
  g_assert_cmpstr(trace.out, ==, "tick,ball.x,ball.vx\n0,275,5\n1,280,5\n2,285,5\n");
}

static void rand_follows_the_seed(void)
{
  scratch_write("mine.c", WALLS("game->ball.y = rand() % 1000;"));
  g_auto(Outcome) first = rebote("trace bounce/walls --code mine.c --only ball.y --seed 7");
  g_auto(Outcome) again = rebote("trace bounce/walls --code mine.c --only ball.y --seed 7");
  g_auto(Outcome) other = rebote("trace bounce/walls --code mine.c --only ball.y --seed 8");
  g_assert_cmpstr(first.out, ==, again.out);
  g_assert_cmpstr(first.out, !=, other.out);
}

static Controls controls_with(const char *source)
{
  g_autoptr(EditedRule) rule = compile_for(walls(), source);
  g_autoptr(Run) run = run_with(walls(), rule);
  return machine_controls(run_machine(run));
}

static void the_input_that_a_rule_reads_is_listened_for(void)
{
  Controls keys =
    controls_with(WALLS("Keys held = game->input.held;\nif (held.right || "
                        "game->input.pressed.space)\n  game->ball.x = game->wall.left;"));
  g_assert_cmpuint(keys.keys, ==, KEY_BIT(KEY_RIGHT) | KEY_BIT(KEY_SPACE));
  g_assert_false(keys.pointer);
  g_assert_true(controls_with(WALLS("game->ball.x = game->input.pointer.x;")).pointer);
}

int main(int count, char **arguments)
{
  tests_init(&count, &arguments);
  TEST(a_rule_s_own_variables_rewind);
  TEST(a_kept_pointer_to_a_local_is_dead_at_the_next_tick);
  TEST(what_is_printed_follows_the_timeline);
  TEST(a_trace_prints_to_standard_error_and_only_text);
  TEST(rand_follows_the_seed);
  TEST(the_input_that_a_rule_reads_is_listened_for);
  return g_test_run();
}
