/* Worksheets page by page: full, compact and of chosen steps, for every lesson in both languages.
 */
#include "lesson/gap.h"
#include "print/chosen-steps.h"
#include "print/excerpt.h"
#include "print/worksheet.h"
#include "printed.h"
#include "support/play.h"

static int questions_with_code;

static Printed print(const Lesson *lesson, Worksheet form)
{
  g_autofree char *path = scratch_path("sheet.pdf");
  GError *error = NULL;
  if (!worksheet_save(lesson, form, path, &error))
    g_error("%s: %s", lesson->id, error->message);
  return read_back("sheet.pdf");
}

/* From the step's heading to the next step's, or to the end of that page. */
static char *block_of(const Printed *sheet, const Step *step)
{
  g_autofree char *heading =
    g_strdup_printf("%d. %s", step->index + 1, step_passage(step, NULL)->title);
  g_autofree char *wanted = squeezed(heading);
  for (char **page = sheet->page_texts; *page; page++) {
    g_autofree char *text = squeezed(*page);
    if (!strstr(text, wanted))
      continue;
    char *block = g_strdup(strstr(text, wanted));
    for (int i = step->index + 1; i < lesson_step_count(step->lesson); i++) {
      g_autofree char *later =
        g_strdup_printf("%d. %s", i + 1, step_passage(lesson_step(step->lesson, i), NULL)->title);
      g_autofree char *next = squeezed(later);
      char *end = strstr(block, next);
      if (end)
        *end = '\0';
    }
    return block;
  }
  g_error("%s/%s is not on the sheet", step->lesson->id, step->id);
}

static void expect_text(const Step *step, const char *block, const char *text)
{
  if (!holds(block, text))
    g_test_fail_printf("%s/%s lacks, on its page: %s", step->lesson->id, step->id, text);
}

static void expect_markup(const Step *step, const char *block, const char *markup)
{
  g_autofree char *text = words_in(markup);
  expect_text(step, block, text);
}

/* Its lines that the answer changes, unless they had to be left out, and the end of it. */
static void expect_code(const Step *step, const char *block)
{
  g_auto(GStrv) lines = g_strsplit(step_given_rule(step)->code->source, "\n", -1);
  for (char **line = lines;
       *line &&
       !holds(block,
              _("Some lines answer another step, so they are left out. Read them in Rebote."));
       line++)
    if (!strstr(step_right_rule(step)->code->source, *line) && !strstr(*line, BLANK) &&
        !g_str_has_prefix(*line, "#include"))
      expect_text(step, block, *line);
  expect_text(step, block, step->bug ? _("Find the bug") : _("The code"));
  expect_text(step, block, "}");
  questions_with_code += step->question != NULL;
}

static void expect_step(const Printed *sheet, const Step *step)
{
  g_autofree char *block = block_of(sheet, step);
  if (!step->free_play)
    expect_markup(step, block, step_passage(step, NULL)->body);
  if (step_passage(step, "write"))
    expect_markup(step, block, step_passage(step, "write")->title_markup);
  if (step->bug || (step->exercise && step->question))
    expect_code(step, block);
  if (!step->question)
    return;
  expect_markup(step, block, step_passage(step, "question")->title_markup);
  for (int i = 0; i < (int)step->question->choices->len; i++)
    expect_markup(step, block, step_choice_passage(step, i)->title_markup);
  if (step->taught >= 0 && step->menus->len == 0 && !step->bug)
    expect_text(step, block, _("The code"));
}

static void read_sheet(const Lesson *lesson, bool compact)
{
  g_auto(Printed) sheet = print(lesson, (Worksheet){.compact = compact});
  if (compact && sheet.pages > 4)
    g_test_fail_printf("%s has %d pages", lesson->id, sheet.pages);
  for (int i = 0; i < lesson_step_count(lesson); i++) {
    const Step *step = lesson_step(lesson, i);
    if (step->question || step->bug || step->exercise)
      expect_step(&sheet, step);
    if (step->goal)
      expect_markup(step, sheet.words, step_passage(step, "goal")->title_markup);
  }
}

static void read_key(const Lesson *lesson, bool compact)
{
  g_auto(Printed) key = print(lesson, (Worksheet){.answers = true, .compact = compact});
  for (int i = 0; i < lesson_step_count(lesson); i++) {
    const Step *step = lesson_step(lesson, i);
    if (!step->bug && !step->exercise)
      continue;
    g_auto(GStrv) lines = g_strsplit(step_right_rule(step)->code->source, "\n", -1);
    for (char **line = lines; *line; line++)
      if (!strstr(step_given_rule(step)->code->source, *line) &&
          !g_str_has_prefix(*line, "#include"))
        expect_text(step, key.words, *line);
  }
}

static void read_every_form(const Lesson *lesson)
{
  for (Language language = LANGUAGE_COUNT; language-- > 0;) {
    language_choose(language);
    g_autoptr(Problems) problems = problems_new();
    g_autoptr(Lesson) translated = lesson_load(lesson->folder, problems);
    for (int compact = 0; compact <= 1; compact++) {
      read_sheet(translated, compact);
      read_key(translated, compact);
    }
  }
}

static void each_task_is_on_one_page_with_its_text_and_code_and_is_answered_in_the_key(void)
{
  for_each_lesson(read_every_form);
  g_assert_cmpint(questions_with_code, >, 0);
}

static void the_platformer_fits_on_one_sheet(void)
{
  g_auto(Printed) english = printed_by("worksheet platformer --compact");
  g_auto(Printed) spanish = printed_by("worksheet platformer --compact --lang es");
  g_assert_cmpint(english.pages, <=, 2);
  g_assert_cmpint(spanish.pages, <=, 2);
}

static void steps_are_chosen_by_id_number_or_range(void)
{
  static const char *const lists[][2] = {
    {"sticky", "8"},     {"8,2, 2", "2, 8"}, {"2-4,6", "2–4, 6"},
    {"4 - 2;", "2–4"},   {"2–3", "2–3"},     {"WALLS..sticky,1", "1, 6–8"},
    {"9..play", "9–10"}, {NULL, "1–10"},
  };
  for (size_t i = 0; i < G_N_ELEMENTS(lists); i++) {
    g_autoptr(GPtrArray) steps = steps_choose(course_step("bounce")->lesson, lists[i][0], NULL);
    g_autofree char *numbers = steps_in_numbers(steps);
    g_assert_cmpstr(numbers, ==, lists[i][1]);
  }
}

static void a_bad_choice_is_refused_with_its_cause(void)
{
  static const char *const mistakes[][2] = {
    {"bounce --steps 11", "go from 1 to 10"},
    {"bounce --steps 0-3", "no step 0"},
    {"bounce --steps stiky", "did you mean “sticky”"},
    {"bounce --steps ,", "at least one step"},
    {"bounce/edge --steps 2", "--steps does not go with"},
  };
  for (size_t i = 0; i < G_N_ELEMENTS(mistakes); i++) {
    g_auto(Outcome) outcome = rebote("worksheet %s -o sheet.pdf", mistakes[i][0]);
    g_assert_cmpint(outcome.status, ==, 2);
    assert_contains(outcome.err, mistakes[i][1]);
  }
}

static void a_sheet_and_its_key_have_only_the_chosen_steps(void)
{
  static const char *const commands[] = {"worksheet bounce/sticky",
                                         "worksheet bounce --steps 8 --compact",
                                         "worksheet bounce --steps sticky --answers"};
  for (size_t i = 0; i < G_N_ELEMENTS(commands); i++) {
    g_auto(Printed) sheet = printed_by(commands[i]);
    assert_contains(sheet.words, "Steps: 8");
    assert_contains(sheet.words, "8. The ball gets stuck");
    g_assert_null(strstr(sheet.words, "The ball sinks"));
  }
}

static void a_lesson_too_long_for_two_sheets_asks_for_fewer_steps(void)
{
  g_autoptr(GString) steps = g_string_new("format: 1\nscene: court\nsteps:\n");
  g_autoptr(GString) prose = g_string_new("# T\n");
  for (int i = 0; i < 100; i++) {
    g_string_append_printf(steps, "- {id: s%d, question: {choices: [a, b], answer: a}}\n", i);
    g_string_append_printf(prose,
                           "## S {#s%d}\nText\n### Q {#question}\n#### A {#a}\n#### B {#b}\n", i);
  }
  scratch_write("mine/lesson.yaml", steps->str);
  scratch_write("mine/en.md", prose->str);
  g_auto(Outcome) outcome = rebote("worksheet ./mine --compact -o sheet.pdf");
  assert_contains(outcome.err, "choose fewer");
  g_auto(Printed) fewer = printed_by("worksheet ./mine --compact --steps 1-20");
  g_assert_cmpint(fewer.pages, <=, 2);
}

static void shuffled_lines_and_gaps_have_room_for_a_pencil(void)
{
  g_auto(Printed) sheet = printed_by("worksheet first-lines --steps order,if --compact");
  g_assert_true(holds(sheet.words, "( ) colour(RED);"));
  assert_contains(sheet.words, "Number the lines");
  assert_contains(sheet.words, "(____________)");
}

static void a_long_file_is_cut_to_the_function_that_changes(void)
{
  g_autoptr(GString) before = g_string_new("int lives = 3;\nint score;\n\nvoid draw(void)\n{\n");
  for (int i = 0; i < 40; i++)
    g_string_append(before, "  circle(1, 2, 3);\n\n");
  g_string_append(before, "}\n\nvoid tick(void)\n{\n  lives++;\n\n  beep();\n}\n");
  g_autoptr(GString) after = g_string_new(before->str);
  g_string_replace(after, "++", "--", 0);
  g_autofree char *bare = excerpt_differing(before->str, after->str);
  g_autofree char *asked = excerpt_with_variables(before->str, after->str);
  g_assert_cmpstr(bare, ==, LEFT_OUT "\n\nvoid tick(void)\n{\n  lives++;\n\n  beep();\n}\n\n");
  assert_contains(asked, "int lives = 3;");
  g_assert_null(strstr(asked, "score"));
}

int main(int count, char **arguments)
{
  tests_init(&count, &arguments);
  TEST(the_platformer_fits_on_one_sheet);
  TEST(steps_are_chosen_by_id_number_or_range);
  TEST(a_bad_choice_is_refused_with_its_cause);
  TEST(a_sheet_and_its_key_have_only_the_chosen_steps);
  TEST(a_lesson_too_long_for_two_sheets_asks_for_fewer_steps);
  TEST(shuffled_lines_and_gaps_have_room_for_a_pencil);
  TEST(a_long_file_is_cut_to_the_function_that_changes);
  TEST(each_task_is_on_one_page_with_its_text_and_code_and_is_answered_in_the_key);
  return g_test_run();
}
