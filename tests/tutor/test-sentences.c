/* What the learner reads when a fix fails and while a goal is open: the lesson's own sentences, or
 * words made from its conditions. The window and `rebote check --code` say the same. */
#include "edited/written.h"
#include "learner.h"
#include "play/job.h"
#include "tutor/editing.h"
#include "tutor/trying.h"
#include "tutor/words/goal-words.h"

static const char descriptor[] =
  "format: 1\n"
  "scene: court\n"
  "steps:\n"
  "- id: go\n"
  "  enable: {move: straight}\n"
  "  set: {ball.vx: 2, ball.vy: 0}\n"
  "  sliders: [ball.vx, {name: tick.rate, to: 60}]\n"
  "  goal: {when: %s, solution: {set: {ball.vx: 9}}}\n"
  "- id: sink\n"
  "  set: {ball.vy: 0}\n"
  "  ticks: 80\n"
  "  bug:\n"
  "    feature: walls\n"
  "    buggy: centre\n"
  "    fixed: push-out\n"
  "    symptom: ball.sunk >= 5\n"
  "    expect: %s\n"
  "    cases: {count: 9, ticks: 60, set: {ball.x: 500, ball.vx: 5}, choose: {score: off}}\n";

static void write_lesson(const char *when, const char *wants, const char *expect,
                         const char *mistakes)
{
  g_autofree char *yaml = g_strdup_printf(descriptor, when, expect);
  g_autofree char *prose = g_strdup_printf(
    "# T\n## Go {#go}\n### Far. {#goal}\n1. Hint.\n%s## Sink {#sink}\n%s", wants, mistakes);
  scratch_write("mine/lesson.yaml", yaml);
  scratch_write("mine/en.md", prose);
}

static Tutor *learner_in_mine(int index)
{
  g_autofree char *folder = scratch_path("mine");
  g_autoptr(Problems) problems = problems_new();
  g_autoptr(Lesson) lesson = lesson_load(folder, problems);
  g_autofree char *text = problems_text(problems);
  g_assert_cmpstr(text, ==, "");
  Tutor *tutor = tutor_new(NULL);
  tutor_open(tutor, lesson_step(lesson, index));
  return tutor;
}

static void assert_checklist(int tick, const char *expected)
{
  g_autoptr(Tutor) tutor = learner_in_mine(0);
  play_seek(tutor->play, tick);
  g_autofree char *checklist = goal_progress_in_words(tutor);
  g_assert_cmpstr(checklist, ==, expected);
}

static void a_goals_checklist_has_a_line_for_each_sentence(void)
{
  write_lesson("{far: ball.x > 300, soon: [tick <= 9 and ball.x > 350, never ball.vx > 20], "
               "steady: for 8 ticks change(ball.x) == 2, slow: tick.rate <= 20}",
               "#### Far out {#far}\n#### Soon {#soon}\n#### Steady {#steady}\n#### Slow {#slow}\n",
               "never ball.sunk > 0", "");
  assert_checklist(3, "○ Far out (now 281)\n○ Soon\n○ Steady (3/8)\n○ Slow (30 is too high)");
  assert_checklist(20, "✓ Far out\n✗ Soon (restart to try again)\n✓ Steady\n"
                       "○ Slow (30 is too high)");
}

static void without_sentences_nothing_is_said_twice_and_no_slider_is_given_away(void)
{
  write_lesson("[tick == 2 and ball.vx >= 3, ball.vx >= 3 and ball.x >= 280 and ball.x <= 290, "
               "tick.rate <= 20, never ball.vy > 1]",
               "", "never ball.sunk > 0", "");
  assert_checklist(4, "✗ Tick: 2 (restart to try again)\n"
                      "○ Horizontal speed, vx: 3 or more (now 2)\n"
                      "✓ Position x: between 280 and 290\n"
                      "○ Ticks (30 is too high)\n"
                      "✓ It never happens that “Vertical speed, vy” is more than 1");
}

static void assert_verdict(const char *body, bool passes, const char *expected)
{
  g_autofree char *source =
    g_strdup_printf("void walls(Court *game)\n{\n  Ball *ball = &game->ball;\n  %s\n}\n", body);
  scratch_write("fix.c", source);
  g_auto(Outcome) outcome = rebote("check ./mine/sink --code fix.c");
  assert_contains(passes ? outcome.out : outcome.err, expected);
  g_assert_cmpint(outcome.status, ==, passes ? 0 : 1);

  g_autoptr(Tutor) tutor = learner_in_mine(1);
  tutor_edit(tutor, tutor->step->bug->feature);
  tutor_type(tutor, tutor->step->bug->feature, source);
  tutor_check_fix(tutor);
  play_wait(tutor->play);
  g_assert_cmpstr(tutor->editing->check_result, ==, expected);
  g_assert_cmpint(tutor->editing->check, ==, passes ? CHECK_PASSED : CHECK_FAILED);
}

#define AT_THE_WALL(action) "if (ball->x + ball->radius >= game->wall.right) { " action " }"

static const char named[] = "{speed: always abs(ball.vx) == start(ball.vx), "
                            "jump: always abs(change(ball.x)) <= 5}";
static const char sentences[] = "### It still sinks. {#symptom}\n"
                                "#### Its `vx` changes size. {#speed}\n"
                                "#### It jumps. {#jump}\n";

static void each_mistake_gets_its_own_sentence(void)
{
  write_lesson("ball.x > 2000", "", named, sentences);
  assert_verdict("", false, "It still sinks.");
  assert_verdict(AT_THE_WALL("ball->vx = -1;"), false, "Its vx changes size.");
  assert_verdict(AT_THE_WALL("ball->x = 100;"), false, "It jumps.");
}

static void a_right_fix_passes(void)
{
  write_lesson("ball.x > 2000", "", named, sentences);
  assert_verdict(AT_THE_WALL("ball->vx = -fabs(ball->vx);"), true,
                 "Your rule passes all 10 cases. You fixed it!");
}

static void without_sentences_a_failure_is_told_from_the_labels(void)
{
  const char *stops = AT_THE_WALL("ball->vx = 0;");
  write_lesson("ball.x > 2000", "", "never tick >= 1 and ball.vx == 0", "");
  assert_verdict(stops, false,
                 "At tick 7, “Horizontal speed, vx” is 0, which should never happen.");
  write_lesson("ball.x > 2000", "", "finally ball.x > 0 and ball.vx <= -1", "");
  assert_verdict(stops, false,
                 "At tick 60, “Horizontal speed, vx” is 0, but it should be −1 or less.");
  write_lesson("ball.x > 2000", "", "ball.vx < 0", "");
  assert_verdict(stops, false, "It never happens that “Horizontal speed, vx” is less than 0.");
}

static void assert_refused(const char *arguments, int status, const char *cause)
{
  g_auto(Outcome) outcome = rebote("check %s", arguments);
  assert_contains(outcome.err, cause);
  g_assert_cmpint(outcome.status, ==, status);
}

static void names_and_sentences_must_match(void)
{
  write_lesson("ball.x > 2000", "", named, "### It sinks. {#symptom}\n#### Jumps. {#jmp}\nWhy.\n");
  assert_refused("./mine", 1, "lesson.yaml:17: en.md has no text for “sink/symptom/speed”");
  assert_refused("./mine", 1, "en.md:7: lesson.yaml has nothing called “sink/symptom/jmp”");
  write_lesson("{far: ball.x > 2000}", "#### Far {#far}\n2. A late hint.\n", "ball.vx < 0", "");
  assert_refused("./mine", 1, "en.md:5: this heading is the whole sentence");
}

static void a_mistake_that_families_share_is_told_once(void)
{
  write_lesson("ball.x > 2000", "", "ball.vz < 0", "");
  g_autofree char *one_family = scratch_read("mine/lesson.yaml");
  g_autoptr(GString) two = g_string_new(one_family);
  g_string_replace(two, "cases: ", "cases:\n    - {count: 2}\n    - ", 1);
  scratch_write("mine/lesson.yaml", two->str);
  g_auto(Outcome) outcome = rebote("check ./mine");
  assert_contains(outcome.err, "ball.vz");
  g_assert_true(strstr(outcome.err, "ball.vz") == g_strrstr(outcome.err, "ball.vz"));
}

static void only_a_bugs_code_can_be_checked(void)
{
  scratch_write("fix.c", "void walls(Court *game)\n{\n  oops\n}\n");
  assert_refused("bounce/sticky --code fix.c", 1, "fix.c:3: ");
  assert_refused("bounce/move --code fix.c", 2, "has no bug to fix");
  assert_refused("bounce --code fix.c", 2, "name one of its steps");
  assert_refused("--code fix.c", 2, "name a step");
}

int main(int count, char **arguments)
{
  tests_init(&count, &arguments);
  TEST(a_goals_checklist_has_a_line_for_each_sentence);
  TEST(without_sentences_nothing_is_said_twice_and_no_slider_is_given_away);
  TEST(each_mistake_gets_its_own_sentence);
  TEST(a_right_fix_passes);
  TEST(without_sentences_a_failure_is_told_from_the_labels);
  TEST(names_and_sentences_must_match);
  TEST(a_mistake_that_families_share_is_told_once);
  TEST(only_a_bugs_code_can_be_checked);
  return g_test_run();
}
