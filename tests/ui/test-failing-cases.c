/* A failing case may have rules that its step does not, or lack some. The window shows it all the
 * same, under the sentence that the command line gives. */
#include "desk.h"
#include "edited/judged.h"
#include "play/runs.h"
#include "tutor/steps.h"
#include "tutor/trying.h"

static Desk *desk;
static int failures_shown;

static void show_failure(const Step *step, const char *source)
{
  g_autofree char *sentence = NULL;
  g_assert_cmpint(judge(step, source, &sentence), ==, FAILS);
  tutor_open(desk->tutor, step);
  tutor_edit(desk->tutor, step->bug->feature);
  tutor_replace_draft(desk->tutor, step->bug->feature, source);
  tutor_check_fix(desk->tutor);
  WAIT_FOR(desk->tutor->editing->check == CHECK_FAILED && desk_shows(desk, sentence));
  g_assert_true(desk->tutor->play->steering.shows_case);
  failures_shown++;
}

static void show_other_company(const Cases *cases)
{
  Variation variation = cases->base;
  for (guint i = 0; i < cases->menus->len; i++) {
    Menu menu = g_array_index(cases->menus, Menu, i);
    variation.rules[menu.feature] = menu.rules->pdata[menu.rules->len - 1];
  }
  play_show_run(desk->tutor->play, &variation);
  play_seek(desk->tutor->play, cases->ticks);
  desk_settle();
}

static void show_cases(const Step *step)
{
  if (!step->bug)
    return;
  show_failure(step, step->bug->rules[VERSION_BUGGY]->code->source);
  for (guint i = 0; i < step->bug->cases->len; i++)
    if (g_array_index(step->bug->cases, Cases, i).menus->len > 0)
      show_other_company(&g_array_index(step->bug->cases, Cases, i));
}

static void every_bug_gets_its_sentence_and_any_case_can_be_shown(void)
{
  desk = desk_open("bounce/sticky");
  for_each_step(show_cases);
  desk_close(desk);
  g_assert_cmpint(failures_shown, >, 0);
}

int main(int count, char **arguments)
{
  desk_init(&count, &arguments);
  TEST(every_bug_gets_its_sentence_and_any_case_can_be_shown);
  return g_test_run();
}
