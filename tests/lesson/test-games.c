/* Lessons on game files: what is read, what is drawn, and what is compiled when. */
#include "game-samples.h"
#include "lesson/cases.h"

static void assert_prints(const char *command, const char *words)
{
  g_auto(Outcome) outcome = rebote("%s", command);
  g_assert_cmpstr(outcome.err, ==, "");
  assert_contains(outcome.out, words);
}

static void a_function_does_nothing_until_it_is_enabled(void)
{
  sample_write_game();
  assert_prints("trace ./mine/fall --ticks 50 --only y", "\n50,610");
  assert_prints("trace ./mine/sinks --buggy --ticks 36 --only y,sunk", "\n36,360,16\n");
  assert_prints("trace ./mine/sinks --ticks 35 --only y,sunk", "\n35,344,0\n");
  assert_prints("explain ./mine/sinks --buggy --ticks 36", "bounce/centre.c:4: y = GROUND;");
  sample_edit("lesson.yaml", "{fall: game}", "all");
  assert_prints("trace ./mine/fall --ticks 35 --only y", "\n35,344\n");
}

static void code_is_in_the_readers_language(void)
{
  sample_write_game();
  sample_edit("game.c", "  y += vy;", "  y += vy; // Down.");
  sample_edit("code.es.txt", "\"Jumps", "// Down.\n= Abajo.\n\"Jumps");
  assert_prints("source ./mine/fall --lang es", "y += vy; // Abajo.");
  assert_prints("source ./mine/fall --lang en", "y += vy; // Down.");
}

static void shapes_measure_what_is_drawn(void)
{
  scratch_write("mine/lesson.yaml", "format: 1\nscene: game.c\nsteps: [{id: look}]\nshapes:\n"
                                    "  bat: {kind: rectangle, height: [30, 90], pick: rightmost}\n"
                                    "  second: {colour: [red, blue], pick: highest, nth: 2}\n"
                                    "  score: text\n  none: sprite\n");
  scratch_write("mine/en.md", "# Mine\n## Look {#look}\n");
  scratch_write("mine/game.c", "void tick(void) { sound(HIT); }\n"
                               "void draw(void) {\n"
                               "  rectangle(600, 0, 4, 400); rectangle(20, 100, 10, 60);\n"
                               "  rectangle(510, 50, -10, 80); text(0, 0, \"%d - %d\", 3, 11);\n"
                               "  colour(rgb(255, 0, 0)); circle(5, 300, 2); ring(7, 10, 2);\n"
                               "  opacity(0); circle(9, 20, 2);\n}\n");
  assert_prints("trace ./mine/look --ticks 0 --only "
                "drawn.bat.count,drawn.bat.x,drawn.bat.left,drawn.bat.bottom,drawn.bat.order",
                "\n0,2,505,500,130,3\n");
  assert_prints("trace ./mine/look --ticks 0 --only drawn.second.count,drawn.second.x,"
                "drawn.score.number,drawn.score.last_number,drawn.none.count",
                "\n0,2,5,3,11,0\n");
  assert_prints("trace ./mine/look --ticks 3 --only heard.count,heard.total", "\n3,1,3\n");
}

static void notes_play_only_where_their_const_is_set(void)
{
  scratch_write("mine/lesson.yaml", "format: 1\nscene: game.c\n"
                                    "steps: [{id: mine}, {id: theirs, set: {tester: 4}}]\n");
  scratch_write("mine/en.md", "# Mine\n## Mine {#mine}\n## Theirs {#theirs}\n");
  scratch_write("mine/game.c",
                "int downs, holds, ups;\nvoid draw(void) {}\nvoid tick(void) {\n"
                "  downs += pressed(UP); holds += held(UP); ups += released(UP);\n}");
  scratch_write("mine/notes.c", "const int tester = 0;\n"
                                "void measure(void) { hold_key(UP, ticks() < tester); }\n");
  assert_prints("trace ./mine/mine --ticks 9 --only downs,holds,ups", "\n9,0,0,0\n");
  assert_prints("trace ./mine/theirs --ticks 9 --only downs,holds,ups", "\n9,1,4,1\n");
  scratch_write("keys.txt", "2 press up\n");
  assert_prints("trace ./mine/mine --ticks 9 --input keys.txt --only holds", "\n9,8\n");
}

static void a_step_may_play_something_else_and_the_lesson_goes_on(void)
{
  sample_write_game();
  sample_edit("lesson.yaml", "  - id: sinks\n",
              "  - {id: court, scene: court, enable: {move: straight}}\n"
              "  - {id: half, bug: {symptom: tick == 10 and x == 0}}\n  - id: sinks\n");
  sample_edit("en.md", "## Jump", "## Court {#court}\n## Half {#half}\n## Jump");
  sample_edit("es.md", "## Saltar", "## Pista {#court}\n## Mitad {#half}\n## Saltar");
  scratch_write("mine/steps/half/buggy.c", "double x; void tick(void) { x += 1 / 2; }");
  scratch_write("mine/steps/half/fixed.c", "double x; void tick(void) { x += 0.5; }");
  assert_checks_well("./mine");
  assert_prints("source ./mine/court", "Court *game");
  assert_prints("trace ./mine/half --ticks 4", "\n4,2\n");
  assert_prints("trace ./mine/sinks --ticks 35 --only y", "\n35,344\n");
}

static void listing_a_lesson_compiles_nothing(void)
{
  sample_write_game();
  sample_edit("game.c", "int jumps;", "int jumps");
  g_autofree char *folder = scratch_path("mine");
  g_autoptr(Problems) problems = problems_new();
  g_autoptr(Lesson) outline = lesson_outline(folder, problems);
  g_assert_nonnull(outline);
  const Step *step = lesson_find_step(outline, "sinks", NULL);
  g_assert_true(step->bug && step_asks_for_code(step) && lesson_step(outline, 0)->exercise);
  g_assert_cmpstr(step_passage(step, "cause")->title, ==, "The rule tests the ball's centre");

  g_autoptr(GError) error = NULL;
  g_assert_null(step_in_full(step, &error));
  assert_contains(error->message, "game.c:8: ");
  g_assert_cmpint(count_lines(error->message), ==, 0);
  sample_edit("game.c", "int jumps", "int jumps;");
  g_assert_nonnull(step_in_full(step, NULL)->machine.scene);
  g_assert_true(step_in_full(step, NULL) == step_in_full(step, NULL));
}

static void check_finds_what_is_wrong_with_a_game(void)
{
  static const Spoiling spoilings[] = {
    {"lesson.yaml", "scene: game.c", "scene: gone.c", "gone.c", "no such file"},
    {"lesson.yaml", "scene: game.c", "scene: ../game.c", "lesson.yaml:8:", "goes beside"},
    {"lesson.yaml", "scene: game.c", "", "lesson.yaml:", "“scene” is missing"},
    {"lesson.yaml", "  gravity: {", "  gravty: {", "lesson.yaml:", "did you mean “gravity”?"},
    {"lesson.yaml", "unit: px}", "unit: furlongs}", "lesson.yaml:", "unknown unit"},
    {"lesson.yaml", "show: [edge]", "show: [trail]", "lesson.yaml:", "needs a “body”"},
    {"lesson.yaml", "{sun: circle}", "{sun: circel}", "lesson.yaml:", "did you mean “circle”?"},
    {"lesson.yaml", "plot: [vy]", "shapes: {}", "lesson.yaml:", "a game file of its own"},
    {"notes.c", "fmax(0,", "fmax(0", "notes.c:7:", ""},
    {"notes.c", "colour(WHITE);", "colour(1 / (jumps * 0));", "notes.c:13:", "zero"},
    {"rules/bounce/centre.c", "y = GROUND;", "z = GROUND;", "centre.c:4:", "z"},
    {"game.c", "\"Jumps: %d\"", "\"Hops: %d\"", "game.c:47:", "no translation of: \"Hops"},
    {"game.c", "// Hop: keep", "// Keep", "code.es.txt:2:", "take it out"},
    {"code.es.txt", "Saltos: %d", "Saltos", "code.es.txt:", "%d"},
  };
  sample_write_game();
  scratch_write("game.c", "");
  for (size_t i = 0; i < G_N_ELEMENTS(spoilings); i++)
    assert_spoiling_is_found(spoilings[i]);
}

static void a_message_cites_only_line_numbers_that_the_learner_sees(void)
{
  static const struct {
    const char *code, *words;
  } slips[] = {
    {"void jump(void)\n{\n  int n;\n  int n;\n}\n", "already exists, on line 3."},
    {"void jump(void)\n{\n  int n;\n  vy = n;\n}\n", "Give it one on line 3."},
    {"int vy;\nvoid jump(void) {}\n", "on line “double y = 100, vy;” of the whole game."},
    {"void jump(void) { vy = y = 1e308; }\n", "On line “y += vy;” of the whole game: At tick"},
  };
  sample_write_game();
  g_autoptr(Library) library = library_new();
  g_autofree char *path = sample_step("jump");
  const Step *step = library_find_step(library, path, NULL, NULL);
  for (size_t i = 0; i < G_N_ELEMENTS(slips); i++) {
    g_auto(Verdict) verdict = {0};
    g_autoptr(GError) error = NULL;
    cases_judge_text(step, slips[i].code, &verdict, &error);
    g_assert_nonnull(error);
    assert_contains(error->message, slips[i].words);
  }
}

static void its_sheets_can_be_printed(void)
{
  sample_write_game();
  assert_prints("worksheet ./mine -o sheet.pdf", "");
  assert_prints("worksheet ./mine --answers -o key.pdf", "");
  g_autofree char *sheet = scratch_path("sheet.pdf");
  g_autofree char *key = scratch_path("key.pdf");
  const char *paths[] = {sheet, key};
  for (size_t i = 0; i < G_N_ELEMENTS(paths); i++) {
    g_autofree char *words = NULL;
    const char *command[] = {"pdftotext", paths[i], "-", NULL};
    g_assert_true(g_spawn_sync(NULL, (char **)command, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL,
                               &words, NULL, NULL, NULL));
    assert_contains(words, "Fill the gap");
    g_assert_cmpint(strstr(words, "x = x + 2;") != NULL, ==, paths[i] == key);
  }
}

int main(int count, char **arguments)
{
  tests_init(&count, &arguments);
  TEST(a_function_does_nothing_until_it_is_enabled);
  TEST(code_is_in_the_readers_language);
  TEST(shapes_measure_what_is_drawn);
  TEST(notes_play_only_where_their_const_is_set);
  TEST(a_step_may_play_something_else_and_the_lesson_goes_on);
  TEST(listing_a_lesson_compiles_nothing);
  TEST(check_finds_what_is_wrong_with_a_game);
  TEST_ON_UNIX(its_sheets_can_be_printed);
  TEST(a_message_cites_only_line_numbers_that_the_learner_sees);
  return g_test_run();
}
