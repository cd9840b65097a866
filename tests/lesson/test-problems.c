/* What `rebote check` says of each mistake that an author can make. */
#include "sample.h"

typedef struct {
  const char *old, *new;
  const char *place; /* "lesson.yaml:5" */
  const char *cause;
} Mistake;

static const Mistake in_names[] = {
  {"scene: court", "scene: cuort", "lesson.yaml:2", "scene “cuort”; did you mean “court”?"},
  {"sliders:", "slider:", "lesson.yaml:7", "key “slider”; did you mean “sliders”?"},
  {"{move:", "{mvoe:", "lesson.yaml:5", "feature “mvoe”; did you mean “move”?"},
  {"buggy: centre", "buggy: center", "lesson.yaml:23", "rule “center”; did you mean “centre”?"},
  {"ball.vy: 4", "bal.vy: 4", "lesson.yaml:6", "quantity “bal.vy”; did you mean “ball.vy”?"},
  {"ball.sunk", "ball.sank", "lesson.yaml:25", "did you mean “ball.sunk”?"},
  {"[trail]", "[trial]", "lesson.yaml:8", "drawing “trial”; did you mean “trail”?"},
  {"[trail]", "serves\n    loop: serves.slwo > 1", "lesson.yaml:9", "did you mean “serves.slow”?"},
  {"press up", "pres up", "lesson.yaml:10", "event “pres”; did you mean “press”?"},
  {"ball.vy: 4", "ball.sunk: 4", "lesson.yaml:6", "cannot be set"},
};

static const Mistake in_structure[] = {
  {"format: 1", "format: 2", "lesson.yaml:1", "for a newer Rebote"},
  {"      cases:", "      gap: ball->vy\n      cases:", "lesson.yaml:26", "put {{ }} around"},
  {"      cases:", "      gap: a {{b}}\n      cases:", "lesson.yaml:26", "does not have “a b”"},
  {"      cases:", "      gap: ball->{{vy}}\n      cases:", "lesson.yaml:26", "more than once"},
  {"show: [trail]", "teaches-c: aray", "lesson.yaml:8", "did you mean “array”?"},
  {"steps:", "needs: a\\en.md\nsteps:", "lesson.yaml:3", "not the path “a\\en.md”"},
  {"steps:", "needs: ../other\nsteps:", "lesson.yaml:3", "not the path “../other”"},
  {"scene: court\n", "", "lesson.yaml:1", "“scene” is missing"},
  {"show: [trail]", "show: trail\n    SHOW: path", "lesson.yaml:9", "“SHOW” is given twice"},
  {"id: sink", "id: Go", "lesson.yaml:20", "already a step called “go”"},
  {"id: sink", "id: a/b", "lesson.yaml:20", "cannot be an id"},
  {"[ball.vx, ball.vy]", "[ball.vx, ball.vx]", "lesson.yaml:7", "given twice"},
  {"[ball.vx,", "[{name: ball.vx, to: 1e300},", "lesson.yaml:7", "too large"},
  {"[ball.vx,", "[{name: ball.vx, by: 1e-9},", "lesson.yaml:7", "too many stops"},
  {"show: [trail]", "choose: {move: [straight, straight]}", "lesson.yaml:8", "given twice"},
  {"tick == 10\n", "tick = 10\n", "lesson.yaml:13", "not a comparison"},
  {"ball.vy: 4", "tick.rate: 0", "lesson.yaml:6", "“tick.rate” goes from 0.1 to 2000"},
  {"[ball.vx,", "[{name: tick.rate, from: 0},", "lesson.yaml:7", "so it cannot be 0"},
  {"ball.vy: [1.5", "tick.rate: [–1", "lesson.yaml:28", "so it cannot be -1"},
  {"ball.radius 7.5", "tick.rate 2001", "lesson.yaml:11", "so it cannot be 2001"},
  {"ball.vy: 4", "ball.vy: .nan", "lesson.yaml:6", "not a finite number"},
};

static const Mistake in_typing[] = {
  {"    show", "\tshow", "lesson.yaml:8", "indented with a tab: use spaces"},
  {"    sliders", "    \tsliders", "lesson.yaml:7", "indented with a tab: use spaces"},
  {"ball.vy]", "ball.vy", "lesson.yaml:7", "is not closed"},
  {"ball.vx: 9}}", "ball.vx: 9}", "lesson.yaml:19", "is not closed"},
  {"350.5]", "350.5\n\n# a note\n", "lesson.yaml:18", "is not closed"},
  {"id: go", "id: \"go", "lesson.yaml:4", "quotes that open on this line"},
  {"id: go", "id: \"go”", "lesson.yaml:4", "curly quotes"},
  {"id: go", "id: “go: on”", "lesson.yaml:4", "curly quotes"},
  {"[trail]", "[“trail, path”]", "lesson.yaml:8", "curly quotes"},
  {"show: [trail]", "show:[trail]", "lesson.yaml:8", "a space after the colon"},
  {"[trail]", "[trail] # \x01", "lesson.yaml:8", "control character"},
  {"[trail]", "[trail] # lecci\xf3n", "lesson.yaml:8", "not UTF-8: save the file again"},
  {"ball.vy: 4", "ball.vy: 1,000", "lesson.yaml:6", "“1,000” is ambiguous: drop the comma"},
  {"count: 20", "count: 1,000", "lesson.yaml:27", "“1,000” is ambiguous: drop the comma"},
  {"[1.5, 9.5]", "[1, 1,000]", "lesson.yaml:28", "“1,000” is ambiguous: drop the comma"},
  {"[1.5, 9.5]", "[1,5,9,5]", "lesson.yaml:28", "as in [0.5, 10]"},
  {"ball.vy: 4", "ball.vy: 4, 5", "lesson.yaml:6", "write decimals with a point"},
};

static const Mistake in_prose[] = {
  {"## Sink {#sink}\n", "", "lesson.yaml:20", "en.md has no text for “sink”"},
  {"#### Up {#up}\n", "", "lesson.yaml:12", "add a heading such as “#### … {#up}”"},
  {"It sinks.", "## More {#more}", "en.md:12", "nothing called “more”"},
  {"It sinks.", "## More", "en.md:12", "needs an id"},
  {"It sinks.", "## Again {#GO}", "en.md:12", "repeats the one on line 3"},
  {"It sinks.", "#### Deep {#fix}", "en.md:12", "too many # signs"},
  {"# Título\nAbout it.\n", "", "en.md:1", "needs a title"},
  {"# Título", "<!-- a note -->\n\nLost words.\n# Título", "en.md:3", "must come after a heading"},
  {"It sinks.", "Se hundi\xf3.", "en.md:12", "not UTF-8"},
};

static const Mistake in_claims[] = {
  {"sunk >= 5", "sunk >= 500", "lesson.yaml:21", "does not occur with the buggy rule"},
  {"ball.sunk >= 5", "ball.bounces >= 1", "lesson.yaml:21", "occurs with the fixed rule too"},
  {"ball.ploughing == 1", "ball.bounces == 1", "lesson.yaml:29", "the fixed rule fails at tick"},
  {"ball.ploughing == 1", "ball.flips == 9", "lesson.yaml:21", "does nothing passes every case"},
  {"until: tick == 10", "until: ball.x < 0", "lesson.yaml:12", "“until” is not met in 300"},
  {"ball.y < 200", "ball.y > 100", "lesson.yaml:12", "exactly one choice must be right"},
  {"ball.y > 200.5", "ball.y > 900", "lesson.yaml:12", "exactly one choice must be right"},
  {"350.5", "280", "lesson.yaml:17", "met at tick 10 without doing anything"},
  {"ball.vx: 9", "ball.vx: 3", "lesson.yaml:17", "the solution does not meet the goal"},
  {"ball.vx: 9", "ball.vx: 90", "lesson.yaml:17", "no slider of this step reaches"},
  {"{set: {ball.vx: 9}}", "{set: {ball.vx: 9}, choose: {move: sideways}}", "lesson.yaml:17",
   "does not offer the solution's rule"},
};

static char *line_from(const char *text, const char *start)
{
  assert_contains(text, start);
  g_autofree char *with_slashes = g_strdelimit(g_strdup(text), G_DIR_SEPARATOR_S, '/');
  const char *line = text + (strstr(with_slashes, start) - with_slashes);
  return g_strndup(line, strcspn(line, "\n"));
}

static void assert_reported(const char *file, const Mistake *mistakes, size_t count)
{
  for (const Mistake *mistake = mistakes; mistake < mistakes + count; mistake++) {
    sample_write();
    sample_edit(file, mistake->old, mistake->new);
    g_auto(Outcome) english = rebote("check ./mine");
    g_auto(Outcome) spanish = rebote("check ./mine --lang es");
    g_autofree char *place = g_strdup_printf("./mine/%s: ", mistake->place);
    g_autofree char *said = line_from(english.err, place);
    g_autofree char *said_in_spanish = line_from(spanish.err, place);
    assert_contains(said, mistake->cause);
    g_assert_cmpstr(said, !=, said_in_spanish);
    g_assert_cmpstr(english.out, ==, "");
    g_assert_cmpint(english.status, ==, 1);
  }
}

#define ASSERT_REPORTED(file, mistakes) assert_reported(file, mistakes, G_N_ELEMENTS(mistakes))

static void the_sample_is_sound(void)
{
  sample_write();
  assert_checks_well("./mine");
}

static void a_misspelt_name_gets_the_nearest(void)
{
  ASSERT_REPORTED("lesson.yaml", in_names);
}

static void nothing_missing_repeated_or_impossible_is_ignored(void)
{
  ASSERT_REPORTED("lesson.yaml", in_structure);
}

static void a_slip_of_typing_is_blamed_on_its_own_line(void)
{
  ASSERT_REPORTED("lesson.yaml", in_typing);
}

static void text_and_steps_must_match(void)
{
  ASSERT_REPORTED("en.md", in_prose);
}

static void a_false_symptom_question_or_goal_is_caught(void)
{
  ASSERT_REPORTED("lesson.yaml", in_claims);
}

static void one_run_reports_every_problem_of_every_file(void)
{
  sample_write();
  scratch_write("mine/es.md", sample_prose);
  sample_edit("lesson.yaml", "ball.vy: 4", "bal.vy: 4");
  sample_edit("lesson.yaml", "press up", "press upp");
  sample_edit("lesson.yaml", "200 set", "200 sett");
  sample_edit("lesson.yaml", "count:", "cuont:");
  sample_edit("en.md", "It sinks.", "## No id");
  sample_edit("es.md", "It sinks.", "## Otro {#otro}");
  g_auto(Outcome) outcome = rebote("check ./mine --lang es");
  g_strdelimit(outcome.err, G_DIR_SEPARATOR_S, '/');
  g_assert_cmpstr(
    outcome.err, ==,
    "./mine/lesson.yaml:6: no existe la magnitud «bal.vy»; ¿querías decir «ball.vy»?\n"
    "./mine/lesson.yaml:10: no existe la tecla «upp»; ¿querías decir «up»?\n"
    "./mine/lesson.yaml:11: no existe el evento «sett»; ¿querías decir «set»?\n"
    "./mine/lesson.yaml:27: no existe la clave «cuont»; ¿querías decir «count»?\n"
    "./mine/en.md:12: este título necesita un id al final, como en «## Título {#id}»\n"
    "./mine/es.md:12: en lesson.yaml no hay nada llamado «otro» a lo que corresponda este texto\n");
}

static void one_run_reports_every_false_claim(void)
{
  sample_write();
  sample_edit("lesson.yaml", "sunk >= 5", "sunk >= 500");
  sample_edit("lesson.yaml", "ball.y < 200", "ball.y > 100");
  sample_edit("lesson.yaml", "ball.vx: 9", "ball.vx: 3");
  g_auto(Outcome) outcome = rebote("check ./mine");
  g_assert_cmpint(count_lines(outcome.err), ==, 3);
}

int main(int count, char **arguments)
{
  tests_init(&count, &arguments);
  TEST(the_sample_is_sound);
  TEST(a_misspelt_name_gets_the_nearest);
  TEST(nothing_missing_repeated_or_impossible_is_ignored);
  TEST(a_slip_of_typing_is_blamed_on_its_own_line);
  TEST(text_and_steps_must_match);
  TEST(a_false_symptom_question_or_goal_is_caught);
  TEST(one_run_reports_every_problem_of_every_file);
  TEST(one_run_reports_every_false_claim);
  return g_test_run();
}
