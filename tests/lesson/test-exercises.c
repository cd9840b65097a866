/* Exercises: their verdicts, and what `rebote check` proves of them. */
#include "game-samples.h"

static void assert_verdict(const char *step, const char *code, int status, const char *words)
{
  scratch_write("answer.c", code);
  g_auto(Outcome) outcome = rebote("check ./mine/%s --code answer.c", step);
  assert_contains(status == 0 ? outcome.out : outcome.err, words);
  g_assert_cmpint(outcome.status, ==, status);
}

static void any_way_of_drawing_it_passes(void)
{
  sample_write_game();
  assert_verdict("roll",
                 "struct { float drawn; } ball;\nvoid tick(void) { ball.drawn += 0.5; }\n"
                 "void draw(void) { colour(RED); circle(ball.drawn, 9, 4); }",
                 0, "Well done!");
  assert_verdict("roll", A_MOVING_BALL, 0, "Well done!");
}

static void a_wrong_answer_gets_the_sentence_of_its_first_fault(void)
{
  sample_write_game();
  assert_verdict("sun", "", 1, "answer.c: There should be just one circle.\nIt shows at tick 0");
  assert_verdict("sun", A_BALL, 1, "The circle is not yellow.");
  assert_verdict("sun", "void draw(void) { colour(YELLOW); circle(320, 200, 0); }", 1, "just one");
  assert_verdict(
    "roll", A_BALL, 1,
    "as in Bouncing.\nIt shows at tick 1 of this case: --seed 1\nSee: rebote bounce\n");
  assert_verdict("jump", "void jump(void) { vy = -jump_speed; }", 1, "before Space is pressed");
  assert_verdict("roll", "int x = ___;", 1, "answer.c:1: Fill this gap");
}

static void a_fault_in_draw_is_no_pass(void)
{
  sample_write_game();
  sample_edit("lesson.yaml", "    shapes: {ball: circle}\n", "");
  sample_edit("lesson.yaml", "drawn.ball.left", "x");
  sample_edit("lesson.yaml", "drawn.ball.x", "x");
  assert_verdict("roll",
                 "int x, a[9];\nvoid tick(void) { x++; }\nvoid draw(void) { colour(a[x]); }", 1,
                 "answer.c:3: At tick 9");
}

static void a_missing_name_or_word_is_told_plainly(void)
{
  sample_write_game();
  sample_edit("lesson.yaml", "change(drawn.ball.x)", "change(x)");
  sample_edit("lesson.yaml", "kind: gap",
              "kind: gap\n      names: tick\n      uses: {sum: [+, +=]}");
  sample_edit("en.md", "## Falling", "#### Add something. {#sum}\n## Falling");
  assert_verdict("roll", "int x;", 1, "The check looks for “tick”");
  assert_verdict("roll", "int y; void tick(void) { y += 1; }", 1, "The check looks for “x”");
  assert_verdict("roll", "int x; void tick(void) { x++; /* + */ }", 1, "Add something.");
  assert_verdict("roll", "int x; void tick(void) { x += 1; }", 0, "Well done!");
}

static void an_exercise_can_be_a_rule_of_a_built_in_scene(void)
{
  scratch_write(
    "mine/lesson.yaml",
    "format: 1\nscene: court\nsteps:\n  - id: go\n    enable: {move: straight}\n"
    "    exercise:\n      feature: move\n      expect: finally ball.x > start(ball.x)\n");
  scratch_write("mine/en.md", "# Mine\n## Go {#go}\n### Move it. {#write}\n");
  scratch_write("mine/steps/go/start.c", "void move(Court *game) {}\n");
  assert_verdict("go", "void move(Court *game) { game->ball.x++; }", 0, "Well done!");
  assert_verdict("go", "void move(Court *game) { game->ball.y++; }", 1, "but it should be");
}

static void check_finds_what_is_wrong_with_an_exercise(void)
{
  static const Spoiling spoilings[] = {
    {"steps/sun/solution.c", "YELLOW", "RED", "lesson.yaml:", "does not pass: it fails “yellow”"},
    {"steps/sun/solution.c", "50);", "50)", "steps/sun/solution.c:5:", ";"},
    {"steps/roll/start.c", "___", "x + 1", "lesson.yaml:", "the starting code passes already"},
    {"steps/roll/start.c", "___", "x", "lesson.yaml:", "has no ___"},
    {"steps/face/start.c", "30", "31", "lesson.yaml:", "just the solution's lines"},
    {"steps/sun/start.c", "50);", "50)", "lesson.yaml:", "the starting code does not run"},
    {"lesson.yaml", "kind: change", "kind: mend", "lesson.yaml:", "the starting code runs"},
    {"lesson.yaml", "vy != -jump_speed", "abs(vy) != jump_speed",
     "steps/jump/mutants.txt:1:", "4: vy"},
    {"steps/sun/right-x.c", NULL, A_BALL, "right-x.c:1:", "this right answer does not pass"},
    {"steps/roll/wrong.c", NULL, A_MOVING_BALL, "wrong.c:1:", "this wrong answer passes"},
    {"steps/roll/wrong.c", NULL, "nonsense", "wrong.c:1:", "does not compile"},
    {"steps/roll/mutants.txt", "5: x = x + 3;\n", "", "mutants.txt:1:", "here: 5: x = x + 3;"},
    {"steps/roll/mutants.txt", "+ 3;\n", "+ 3;\n9: x\n", "mutants.txt:3:", "no mutant needs"},
    {"steps/sun/mutants.txt", "#", "", "mutants.txt:2:", "say why"},
    {"en.md", "#### The circle is not yellow. {#yellow}\n", "", "lesson.yaml:", "sun/write/yellow"},
    {"en.md", "step:bounce", "step:bounce/stiky", "en.md:", "did you mean “sticky”?"},
    {"lesson.yaml", "  - id: jump\n", "  - id: jump\n    teaches: fall\n",
     "lesson.yaml:", "takes no"},
  };
  sample_write_game();
  for (size_t i = 0; i < G_N_ELEMENTS(spoilings); i++)
    assert_spoiling_is_found(spoilings[i]);
}

static void lines_in_order_are_proved_against_each_swap(void)
{
  sample_write_game();
  assert_spoiling_is_found(
    (Spoiling){"lesson.yaml", " and drawn.nose.colour == red", "",
               "steps/face/mutants.txt:1:", "6: raise circle(320, 200, 30);"});
}

static void a_project_starts_each_step_from_the_solution_before(void)
{
  sample_write_project();
  assert_checks_well("./mine");
  g_auto(Outcome) first = rebote("source ./mine/ball --buggy");
  g_auto(Outcome) second = rebote("source ./mine/move --buggy");
  g_auto(Outcome) last = rebote("source ./mine/play");
  g_assert_cmpstr(first.out, ==, "");
  g_assert_cmpstr(second.out, ==, A_BALL);
  g_assert_cmpstr(last.out, ==, A_MOVING_BALL);
}

int main(int count, char **arguments)
{
  tests_init(&count, &arguments);
  TEST(any_way_of_drawing_it_passes);
  TEST(a_wrong_answer_gets_the_sentence_of_its_first_fault);
  TEST(a_fault_in_draw_is_no_pass);
  TEST(a_missing_name_or_word_is_told_plainly);
  TEST(an_exercise_can_be_a_rule_of_a_built_in_scene);
  TEST(check_finds_what_is_wrong_with_an_exercise);
  TEST(lines_in_order_are_proved_against_each_swap);
  TEST(a_project_starts_each_step_from_the_solution_before);
  return g_test_run();
}
