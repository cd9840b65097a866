/* What worksheets, keys and summaries say. */
#include "print/summary.h"
#include "printed.h"
#include "support/play.h"
#include "support/program.h"

#include <string.h>

static Printed worksheet(const char *arguments)
{
  g_autofree char *command = g_strconcat("worksheet ", arguments, NULL);
  return printed_by(command);
}

static void a_worksheet_asks_and_does_not_tell(void)
{
  g_auto(Printed) sheet = worksheet("bounce");
  assert_contains(sheet.words, "Name");
  assert_contains(sheet.words, "about 25 min");
  assert_contains(sheet.words, "Which way will the ball go?");
  assert_contains(sheet.words, "Mark the place on the picture");
  assert_contains(sheet.words, "reach the gold corner");
  assert_contains(sheet.words, "ball->vy = -ball->vy;");
  const char *const answers[] = {"425", "grows downward", "one radius late", "clamp(",
                                 "7.5", "To remember"};
  g_auto(Printed) key = worksheet("bounce --answers");
  for (size_t i = 0; i < G_N_ELEMENTS(answers); i++) {
    g_assert_null(strstr(sheet.words, answers[i]));
    assert_contains(key.words, answers[i]);
  }
}

static void a_worksheet_is_in_the_chosen_language_and_names_what_it_builds_on(void)
{
  g_auto(Printed) sheet = worksheet("angles --lang es");
  assert_contains(sheet.words, "Hoja de trabajo");
  assert_contains(sheet.words, "Se apoya en: Rebotes");
}

static void write_marking_lesson(const char *until, const char *text)
{
  g_autofree char *descriptor =
    g_strdup_printf("format: 1\nscene: court\nsteps:\n"
                    "- id: one\n  enable: {move: straight}\n  set: {ball.vx: 7, ball.vy: -2}\n"
                    "  question: {until: %s, mark-within: 9}\n",
                    until);
  g_autofree char *prose =
    g_strdup_printf("# T\n## One {#one}\n%s\n### Where? {#question}\n", text);
  scratch_write("mine/lesson.yaml", descriptor);
  scratch_write("mine/en.md", prose);
}

static void the_key_computes_its_answers(void)
{
  write_marking_lesson("tick == 11", "");
  g_auto(Printed) key = worksheet("./mine --answers");
  assert_contains(key.words, ": 352 px");
  assert_contains(key.words, ": 178 px");
}

static void the_key_works_out_each_deciding_tick(void)
{
  g_auto(Printed) key = worksheet("bounce --answers");
  assert_contains(key.words, "The deciding tick, 37: “Bounce off walls” with the bug.");
  assert_contains(key.words, "385 <= 10 || 385 >= 390 false || false false");
  assert_contains(key.words, "380 <= 10 || 390 >= 390 false || true true");
  assert_contains(key.words, "Tick 2, which decides the question");
  assert_contains(key.words, "vy -1 → 1");
  g_auto(Printed) sheet = worksheet("bounce");
  g_assert_null(strstr(sheet.words, "deciding tick"));
}

static void a_key_is_refused_rather_than_wrong(void)
{
  write_marking_lesson("ball.y > 300", "");
  g_auto(Outcome) outcome = rebote("worksheet ./mine --answers -o key.pdf");
  g_assert_cmpint(outcome.status, ==, 1);
  assert_contains(outcome.err, "./mine/lesson.yaml:7: this question has no single answer");
}

static void an_authors_text_is_printed_as_typed_however_long(void)
{
  g_autoptr(GString) text = g_string_new("a <b>%s</b> &\n\n[site](https://a.org/?a&b)\n\n");
  for (int i = 0; i < 2000; i++)
    g_string_append_printf(text, "w%d%s", i, i == 1000 ? "\n\n" : " ");
  write_marking_lesson("tick == 1", text->str);
  g_auto(Printed) sheet = worksheet("./mine");
  assert_contains(sheet.words, "a <b>%s</b> & site (https://a.org/?a&b)");
  assert_contains(sheet.words, "One (continued)");
  assert_contains(sheet.words, "w1999");
  g_assert_cmpint(sheet.pages, >, 2);
}

static Printed summary(const Progress *progress, const Lesson *only)
{
  g_autofree char *path = scratch_path("summary.pdf");
  GError *error = NULL;
  summary_save(progress, course(), only, path, &error);
  g_assert_no_error(error);
  return read_back("summary.pdf");
}

static void write_fix(Progress *progress, const Step *step, const char *lines)
{
  g_autofree char *code = g_strconcat(step->bug->rules[VERSION_BUGGY]->code->source, lines, NULL);
  progress_set_code(progress, step, step->bug->rules[VERSION_FIXED], code);
}

static void a_summary_has_what_was_predicted_met_and_written(void)
{
  g_autoptr(Progress) progress = progress_open("Ana <3", NULL, NULL);
  const Step *sticky = course_step("bounce/sticky");
  progress_predict(progress, course_step("bounce/down"), (Prediction){.choice = 0}, false);
  progress_predict(progress, course_step("bounce/move"), (Prediction){-1, {420, 351}}, true);
  progress_award(progress, course_step("bounce/repeats"), FEAT_GOAL);
  progress_pass_fix(progress, sticky, "if (a < b && c) mine();\n");
  write_fix(progress, sticky, "oops");

  g_auto(Printed) lesson = summary(progress, sticky->lesson);
  assert_contains(lesson.words, "Ana <3");
  assert_contains(lesson.words, "Predicted: Up (wrong).");
  assert_contains(lesson.words, "Predicted: (420, 351) (right).");
  assert_contains(lesson.words, "exactly one bounce. Met.");
  assert_contains(lesson.words, "passed every case. The code that passed: if (a < b && c)");
  g_assert_null(strstr(lesson.words, "oops"));

  g_auto(Printed) all = summary(progress, NULL);
  assert_contains(all.words, "/10 2/4 (1) 1/4 1/2 0/0 1 ");
  g_assert_null(strstr(all.words, "Angles"));
}

static void a_pass_whose_code_was_not_kept_does_not_vouch_for_the_present_code(void)
{
  g_autoptr(Progress) progress = progress_open(NULL, NULL, NULL);
  const Step *sticky = course_step("bounce/sticky");
  progress_award(progress, sticky, FEAT_FIX);
  progress_set_code(progress, sticky, sticky->bug->rules[VERSION_FIXED], "oops");
  g_auto(Printed) lesson = summary(progress, sticky->lesson);
  assert_contains(lesson.words, "its code was not kept");
  assert_contains(lesson.words, "not known to pass: oops");
  g_assert_null(strstr(lesson.words, "passed every case"));
}

static Progress *diligent_pupil;

static void do_everything(const Step *step)
{
  progress_award(diligent_pupil, step, FEAT_SEEN);
  g_autoptr(GString) lines = g_string_new(NULL);
  for (int i = 0; i < 50; i++)
    g_string_append_printf(lines, "line_%d();%200s\n", i, "its_end();");
  if (step->bug)
    write_fix(diligent_pupil, step, lines->str);
}

static void the_totals_are_one_page_and_code_takes_as_many_as_it_needs(void)
{
  g_autoptr(Progress) progress = progress_open(NULL, NULL, NULL);
  g_auto(Printed) nothing = summary(progress, NULL);
  assert_contains(nothing.words, "No lesson has been started yet.");

  diligent_pupil = progress;
  for_each_step(do_everything);
  g_auto(Printed) all = summary(progress, NULL);
  g_auto(Printed) lesson = summary(progress, course_step("angles")->lesson);
  g_assert_cmpint(all.pages, ==, 1);
  g_assert_cmpint(lesson.pages, >, 1);
  assert_contains(lesson.words, "line_49(); its_end();");
}

int main(int count, char **arguments)
{
  tests_init(&count, &arguments);
  TEST(a_worksheet_asks_and_does_not_tell);
  TEST(a_worksheet_is_in_the_chosen_language_and_names_what_it_builds_on);
  TEST(the_key_computes_its_answers);
  TEST(the_key_works_out_each_deciding_tick);
  TEST(a_key_is_refused_rather_than_wrong);
  TEST(an_authors_text_is_printed_as_typed_however_long);
  TEST(a_summary_has_what_was_predicted_met_and_written);
  TEST(a_pass_whose_code_was_not_kept_does_not_vouch_for_the_present_code);
  TEST(the_totals_are_one_page_and_code_takes_as_many_as_it_needs);
  return g_test_run();
}
