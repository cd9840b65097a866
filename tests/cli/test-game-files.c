/* rebote trace GAME.c and rebote check GAME.c. */
#include "print/illustration.h"
#include "support/play.h"
#include "support/program.h"

#include <string.h>

static const char falling[] = "const double gravity = 0.5;\n"
                              "const double twice = 2 * gravity;\n"
                              "struct { double y, vy; } stone = {10};\n"
                              "int marks[2];\n"
                              "void start(void) { printf(\"ready\\n\"); marks[1] = 7; }\n"
                              "void tick(void) { stone.vy += twice; stone.y += stone.vy; }\n";

static void a_trace_has_a_column_for_each_number(void)
{
  scratch_write("game.c", falling);
  g_auto(Outcome) trace = rebote("trace game.c --ticks 2");
  g_assert_cmpstr(trace.out, ==,
                  "tick,gravity,twice,stone.y,stone.vy,marks[0],marks[1]\n"
                  "0,0.5,1,10,0,0,7\n1,0.5,1,11,1,0,7\n2,0.5,1,13,2,0,7\n");
  g_assert_cmpstr(trace.err, ==, "ready\n");
}

static void constants_and_variables_can_be_set(void)
{
  scratch_write("game.c", falling);
  g_auto(Outcome) trace =
    rebote("trace game.c --ticks 1 --set gravity=1,5 --set stone.y=0 --only 'stone, twice'");
  g_assert_cmpstr(trace.out, ==, "tick,stone.y,stone.vy,twice\n0,0,0,3\n1,3,3,3\n");
}

static void a_wrong_name_or_value_is_a_usage_error(void)
{
  static const char *const cases[][2] = {
    {"--only ston.y", "did you mean “stone.y”?"},
    {"--set 'marks[0]=1.5'", "“marks[0]” is a whole number, not 1.5"},
    {"--buggy", "--buggy does not go with “game.c”"},
  };
  scratch_write("game.c", falling);
  for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_auto(Outcome) outcome = rebote("trace game.c %s", cases[i][0]);
    g_assert_cmpint(outcome.status, ==, 2);
    assert_contains(outcome.err, cases[i][1]);
  }
}

static void check_runs_it_for_ten_seconds(void)
{
  scratch_write("game.c", "int n, seen[600];\nvoid tick(void)\n{\n  seen[n++] = 1;\n}\n");
  g_auto(Outcome) sound = rebote("check game.c");
  g_assert_cmpint(sound.status, ==, 0);

  scratch_write("game.c", "int n, seen[599];\nvoid tick(void)\n{\n  seen[n++] = 1;\n}\n");
  g_auto(Outcome) late = rebote("check game.c");
  g_assert_cmpint(late.status, ==, 1);
  g_assert_cmpstr(late.err, ==,
                  "game.c:4: At tick 600: “n++” is 599, but “seen” has places 0 to 598.\n");
}

static void a_warning_leaves_the_status_0(void)
{
  scratch_write("game.c", "\uFEFFdouble x;\r\n\r\nvoid tick(void) { x += 1 / 2; }\r\n");
  g_auto(Outcome) outcome = rebote("check game.c --lang es");
  g_assert_cmpint(outcome.status, ==, 0);
  g_assert_true(g_str_has_prefix(outcome.err, "game.c:3: aviso: «1 / 2» divide números enteros"));
}

static void render_draws_the_last_tick_and_explain_keeps_a_keys_name(void)
{
  scratch_write("game.c", "int n;\nvoid tick(void) { n += !held(SPACE); }\n"
                          "void draw(void) { if (n == 7) background(RED); }\n");
  g_auto(Outcome) rendered = rebote("render game.c --ticks 7 -o game.png");
  g_assert_cmpint(rendered.status, ==, 0);
  g_autofree char *path = scratch_path("game.png");
  g_autoptr(GdkPixbuf) picture = illustration_load(&(Illustration){.path = path});
  const guint8 *middle = gdk_pixbuf_read_pixels(picture) + gdk_pixbuf_get_byte_length(picture) / 2 +
                         (ptrdiff_t)60 * gdk_pixbuf_get_n_channels(picture);
  g_assert_cmpint(MAX(middle[0], MAX(middle[1], middle[2])), ==, 0xE5);

  g_auto(Outcome) explained = rebote("explain game.c --ticks 7");
  g_assert_null(strstr(explained.out, "held(2"));
  assert_contains(explained.out, "n 6 → 7");
}

int main(int count, char **arguments)
{
  tests_init(&count, &arguments);
  TEST(a_trace_has_a_column_for_each_number);
  TEST(constants_and_variables_can_be_set);
  TEST(a_wrong_name_or_value_is_a_usage_error);
  TEST(check_runs_it_for_ten_seconds);
  TEST(render_draws_the_last_tick_and_explain_keeps_a_keys_name);
  TEST(a_warning_leaves_the_status_0);
  return g_test_run();
}
