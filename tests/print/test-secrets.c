/* No pupils' sheet of the course holds an answer: not in its code, and not in its text. */
#include "i18n/i18n.h"
#include "print/worksheet.h"
#include "printed.h"
#include "support/play.h"

#include <string.h>

enum {
  SHORTEST_SECRET = 12,
};

static int secrets_looked_for;

static void keep_secret(const Step *step, const char *sheet, const char *secret)
{
  g_autofree char *letters = squeezed(secret);
  if (strlen(letters) < SHORTEST_SECRET)
    return;
  secrets_looked_for++;
  if (!holds(sheet, secret))
    return;
  g_test_message("%s/%s is given away: %s", step->lesson->id, step->id, secret);
  g_test_fail();
}

static void keep_markup_secret(const Step *step, const char *sheet, const char *markup)
{
  g_autofree char *text = words_in(markup);
  keep_secret(step, sheet, text);
}

/* A line such as "Ball *ball = &game->ball;" tells nothing, though the buggy rule may lack it. */
static bool is_commonplace(const Step *step, const char *line)
{
  const Scene *scene = step->machine.scene;
  for (int index = 0; index < scene->features->count; index++) {
    const Feature *feature = scene_feature(scene, index);
    for (int i = 0; index != step->bug->feature && i < feature->rule_count; i++)
      if (holds(feature->rules[i].code->source, line))
        return true;
  }
  return holds(step->bug->rules[VERSION_BUGGY]->code->source, line);
}

static void keep_steps_secrets(const Step *step, const char *sheet)
{
  if (step->bug) {
    g_auto(GStrv) fix = g_strsplit(step->bug->rules[VERSION_FIXED]->code->source, "\n", -1);
    for (char **line = fix; *line; line++)
      if (!is_commonplace(step, *line))
        keep_secret(step, sheet, *line);
    keep_secret(step, sheet, step_passage(step, "cause")->title);
    keep_secret(step, sheet, step_passage(step, "fix")->title);
  }
  const GPtrArray *hints = step->goal ? step_passage(step, "goal")->hints : NULL;
  for (guint i = 0; hints && i < hints->len; i++)
    keep_markup_secret(step, sheet, hints->pdata[i]);
  for (int i = 0; step->question && i < (int)step->question->choices->len; i++)
    keep_markup_secret(step, sheet, step_choice_passage(step, i)->body);
}

static void read_sheets_in(const Lesson *lesson, Worksheet form)
{
  for (Language language = LANGUAGE_COUNT; language-- > 0;) {
    language_choose(language);
    g_autofree char *path = scratch_path("sheet.pdf");
    GError *error = NULL;
    worksheet_save(lesson, form, path, &error);
    g_assert_no_error(error);
    g_auto(Printed) sheet = read_back("sheet.pdf");
    g_assert_false(
      holds(sheet.words, language == LANGUAGE_ENGLISH ? "To remember:" : "Para recordar:"));
    for (int i = 0; i < lesson_step_count(lesson); i++)
      keep_steps_secrets(lesson_step(lesson, i), sheet.words);
  }
}

static void read_sheets(const Lesson *lesson)
{
  read_sheets_in(lesson, (Worksheet){0});
  read_sheets_in(lesson, (Worksheet){.compact = true});
}

static void no_worksheet_holds_a_fix_a_hint_or_an_explanation(void)
{
  for_each_lesson(read_sheets);
  g_assert_cmpint(secrets_looked_for, >, 0);
}

int main(int count, char **arguments)
{
  tests_init(&count, &arguments);
  TEST(no_worksheet_holds_a_fix_a_hint_or_an_explanation);
  return g_test_run();
}
