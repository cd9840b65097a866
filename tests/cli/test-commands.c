/* Each command's output, exit status and errors. */
#include "cli/cli.h"
#include "lesson/sample.h"

typedef struct {
  const char *arguments;
  const char *cause;
} Refusal;

static const Refusal bad_usage[] = {
  {"bonuce", "unknown lesson “bonuce”; did you mean “bounce”?"},
  {"bounce/stiky", "unknown step “stiky”; did you mean “sticky”?"},
  {"chekc", "unknown command “chekc”; did you mean “check”?"},
  {"bounce angles", "did not expect “angles”"},
  {"bounce --replay a.rebote", "did not expect “bounce”"},
  {"bounce --ticks 5", "--ticks does not go with"},
  {"--profile ' '", "a name needs"},
  {"--frobnicate", "unknown option “--frobnicate”"},
  {"list extra", "did not expect “extra”"},
  {"list --play", "--play does not go with “list”"},
  {"trace", "name a step"},
  {"trace bounce", "name one of its steps, such as “bounce/loop”"},
  {"trace bounce/walls --both", "--both does not go with “trace”"},
  {"trace bounce/edge --buggy --fixed", "choose only one"},
  {"trace bounce/walls --ticks", "--ticks needs a value"},
  {"trace bounce/walls --ticks -1", "--ticks: “-1” is not a whole number"},
  {"trace bounce/walls --ticks 1,000", "“1,000” is ambiguous"},
  {"trace bounce/walls --seed 1.5", "--seed: “1.5” is not a whole number"},
  {"trace bounce/walls --set ball.vx", "--set needs NAME=VALUE"},
  {"trace bounce/walls --set bal.vx=1", "unknown quantity “bal.vx”; did you mean “ball.vx”?"},
  {"trace bounce/walls --set ball.vx=nan", "“nan” is not a finite number"},
  {"trace bounce/walls --set ball.vx=1e999", "“1e999” is not a finite number"},
  {"trace bounce/walls --set ball.sunk=1", "cannot be set"},
  {"trace angles/reflect --set ball.vx=1", "where it follows"},
  {"render bounce/walls", "with -o FILE"},
  {"render bounce/walls -o a.gif", "must end in .png, .svg or .pdf"},
  {"check nowhere", "unknown lesson “nowhere”"},
  {"check ./nowhere", "no lesson folder at “./nowhere”"},
  {"check mine", "write ./mine"},
  {"worksheet", "name a lesson"},
  {"worksheet bounce", "with -o FILE.pdf"},
  {"worksheet bounce -o a.png", "must end in .pdf"},
  {"new", "name a folder"},
};

static const Refusal bad_files[] = {
  {"trace bounce/walls --input none.txt", "none.txt: there is no such file"},
  {"trace bounce/walls --input mine", "mine: this is a folder"},
  {"trace bounce/walls --input bad.txt", "bad.txt:2: unknown keyboard key “lfet”"},
  {"render bounce/walls -o none/a.png", "cannot save none/a.png: its folder does not exist"},
  {"worksheet bounce -o none/a.pdf", "cannot save none/a.pdf: its folder does not exist"},
  {"check ./empty", "lesson.yaml: there is no such file"},
  {"new bad.txt", "a file is in the way"},
  {"new mine", "mine: this folder is not empty"},
};

static void assert_refused(const Refusal *refusal, int status)
{
  g_test_message("rebote %s", refusal->arguments);
  g_auto(Outcome) english = rebote("%s", refusal->arguments);
  assert_contains(english.err, refusal->cause);
  g_assert_cmpint(count_lines(english.err), ==, 1);
  g_assert_cmpstr(english.out, ==, "");
  g_assert_cmpint(english.status, ==, status);

  g_auto(Outcome) spanish = rebote("--lang es %s", refusal->arguments);
  g_assert_cmpstr(spanish.err, !=, english.err);
  g_assert_cmpint(spanish.status, ==, status);
}

static void bad_usage_gets_one_line_and_status_2(void)
{
  sample_write();
  for (size_t i = 0; i < G_N_ELEMENTS(bad_usage); i++)
    assert_refused(&bad_usage[i], 2);
  g_auto(Outcome) outcome = rebote("list --lang fr");
  g_assert_cmpstr(outcome.err, ==, "rebote: unknown language “fr”: use one of en, es\n");
}

static void a_bad_file_gets_one_line_and_status_1(void)
{
  scratch_write("empty/notes.txt", "");
  sample_write();
  scratch_write("bad.txt", "1 press left\n2 release lfet\n");
  for (size_t i = 0; i < G_N_ELEMENTS(bad_files); i++)
    assert_refused(&bad_files[i], 1);
}

static char *output_of(const char *arguments)
{
  g_auto(Outcome) outcome = rebote("%s", arguments);
  g_assert_cmpstr(outcome.err, ==, "");
  g_assert_cmpint(outcome.status, ==, 0);
  return g_steal_pointer(&outcome.out);
}

static void assert_prints(const char *arguments, const char *part)
{
  g_autofree char *output = output_of(arguments);
  assert_contains(output, part);
}

static void each_command_prints_what_it_promises(void)
{
  assert_prints("--help", "rebote worksheet LESSON");
  assert_prints("--help --lang es", "--profile NOMBRE");
  assert_prints("--version", "rebote 0.");
  assert_prints("list", "bounce/loop\t-\tA game is a loop\n");
  assert_prints("list --lang es", "bounce/sticky\tbug\tLa pelota se queda pegada");
  assert_prints("check bounce", "bounce: all is well");
  assert_prints("source bounce/sticky", "clamp(");
  assert_prints("reference", "| `ball.radius` | parameter | px | 5 | 2 … 40 |");
  assert_prints("reference --lang es", "| `ball.vx` | variable | px/tic |");
  assert_prints("reference", "`serves.slow`");
  assert_prints("bugs", "| The ball sinks into the wall | `x` and `y` are the ball's centre");
  assert_prints("bugs --lang es", "| La pelota se hunde en la pared |");
  g_autofree char *buggy = output_of("source bounce/sticky --buggy");
  g_assert_null(strstr(buggy, "clamp("));
}

static void a_trace_has_a_header_and_starts_at_row_0(void)
{
  g_autofree char *trace = output_of("trace bounce/move --ticks 2 --set ball.vx=-0,5");
  g_assert_true(g_str_has_prefix(trace, "tick,ball.x,ball.y,"));
  assert_contains(trace, "\n0,275,200,");
  assert_contains(trace, "\n2,274,210,");
  g_assert_cmpint(count_lines(trace), ==, 4);
}

static void a_picture_is_of_the_kind_that_its_name_says(void)
{
  static const char *const kinds[][2] = {
    {"a.png", "\x89PNG"}, {"a.SVG", "<?xml"}, {"a.pdf", "%PDF"}};
  for (size_t i = 0; i < G_N_ELEMENTS(kinds); i++) {
    g_auto(Outcome) outcome = rebote("render bounce/sticky --both -o %s", kinds[i][0]);
    g_autofree char *bytes = scratch_read(kinds[i][0]);
    g_assert_true(g_str_has_prefix(bytes, kinds[i][1]));
  }
}

static char *opened;

static bool note_opening(const Opening *opening, G_GNUC_UNUSED GError **error)
{
  opened = g_strdup_printf(
    "step=%s replay=%s profile=%s both=%d play=%d", opening->step ? opening->step->id : "",
    opening->replay ? opening->replay : "", opening->profile ? opening->profile : "",
    opening->mode == MODE_BOTH, opening->play);
  return true;
}

static void assert_opens(const char *line, const char *expected)
{
  g_auto(GStrv) arguments = g_strsplit(line, " ", -1);
  g_assert_cmpint(cli_main(arguments, note_opening), ==, 0);
  g_assert_cmpstr(opened, ==, expected);
  g_clear_pointer(&opened, g_free);
}

static void the_window_is_told_what_to_open(void)
{
  assert_opens("rebote", "step= replay= profile= both=0 play=0");
  assert_opens("rebote bounce --profile Iñés", "step=loop replay= profile=Iñés both=0 play=0");
  assert_opens("rebote bounce/edge --both --play", "step=edge replay= profile= both=1 play=1");
  assert_opens("rebote runs/a.rebote", "step= replay=runs/a.rebote profile= both=0 play=0");
  assert_opens("rebote --replay a.txt", "step= replay=a.txt profile= both=0 play=0");
}

int main(int count, char **arguments)
{
  tests_init(&count, &arguments);
  TEST(bad_usage_gets_one_line_and_status_2);
  TEST(a_bad_file_gets_one_line_and_status_1);
  TEST(each_command_prints_what_it_promises);
  TEST(a_trace_has_a_header_and_starts_at_row_0);
  TEST(a_picture_is_of_the_kind_that_its_name_says);
  TEST(the_window_is_told_what_to_open);
  return g_test_run();
}
