/* Writing the fix: its hints, its gap, and what progress keeps of the help that was taken. */
#include "learner.h"
#include "lesson/gap.h"
#include "play/job.h"
#include "play/suspense.h"
#include "tutor/goal.h"
#include "tutor/trying.h"
#include "tutor/writing.h"

static bool passes(Tutor *tutor)
{
  tutor_check_fix(tutor);
  play_wait(tutor->play);
  return tutor->editing->check == CHECK_PASSED;
}

static const char *draft_text(const Tutor *tutor)
{
  return tutor->editing->drafts[step_asked_feature(tutor->step)].text;
}

static void fill_the_gap(Tutor *tutor)
{
  g_autoptr(GString) text = g_string_new(draft_text(tutor));
  for (char **answer = tutor->step->gap->answers; *answer; answer++)
    g_assert_cmpuint(g_string_replace(text, BLANK, *answer, 1), ==, 1);
  tutor_type(tutor, step_asked_feature(tutor->step), text->str);
}

static void try_gap(const Step *step)
{
  if (!step->bug && !step->gap)
    return;
  g_test_message("%s/%s", step->lesson->id, step->id);
  g_autoptr(Tutor) tutor = tutor_new(NULL);
  tutor_open(tutor, step);
  g_assert_nonnull(tutor->step->gap);
  play_skip_suspense(tutor->play);
  tutor_take_gap(tutor);
  g_assert_false(passes(tutor));
  fill_the_gap(tutor);
  g_assert_true(passes(tutor));
}

static void every_gap_fails_as_given_and_passes_once_filled(void)
{
  for_each_step(try_gap);
}

static void a_gap_shows_only_its_own_lines(void)
{
  g_autofree char *lines = gap_lines(course_step("keys/pause")->gap);
  g_assert_cmpstr(lines, ==, "if (p_is_down && ___)\n…\ngame->p_was_down = ___;");
}

static void taking_the_gap_keeps_what_they_had_written(void)
{
  g_autoptr(Tutor) tutor = learner_at("angles/radians");
  int aim = step_asked_feature(tutor->step);
  tutor_edit(tutor, aim);
  tutor_type(tutor, aim, "half an idea");
  tutor_take_gap(tutor);
  g_auto(GStrv) older =
    progress_older_code(tutor->progress, tutor->step, editing_filed_under(tutor, aim));
  g_assert_true(g_strv_contains((const char *const *)older, "half an idea"));
}

static void hints_last_until_the_fix_passes_and_later_ones_are_not_counted(void)
{
  g_autoptr(Tutor) tutor = learner_at("bounce/edge");
  tutor_next_writing_hint(tutor);
  tutor_next_hint(tutor);
  tutor_next_hint(tutor);
  tutor_open(tutor, course_step("bounce/sticky"));
  g_assert_cmpint(tutor->writing_hints, ==, 0);
  tutor_open(tutor, course_step("bounce/edge"));
  g_assert_cmpint(tutor->writing_hints, ==, 1);

  tutor_take_gap(tutor);
  fill_the_gap(tutor);
  g_assert_true(passes(tutor));
  tutor_next_writing_hint(tutor);
  play_set_mode(tutor->play, MODE_FIXED);
  g_assert_cmpint(progress_hints(tutor->progress, tutor->step, FEAT_FIX), ==, 1);
  g_assert_cmpint(progress_hints(tutor->progress, tutor->step, FEAT_GOAL), ==, 2);
  g_assert_false(progress_saw_solution_first(tutor->progress, tutor->step));
}

static void the_fix_is_seen_only_when_its_code_is_on_show(void)
{
  g_autoptr(Tutor) tutor = learner_at("angles/radians");
  tutor_edit(tutor, step_asked_feature(tutor->step));
  play_set_mode(tutor->play, MODE_BOTH);
  g_assert_false(progress_saw_solution_first(tutor->progress, tutor->step));
  tutor_stop_editing(tutor, step_asked_feature(tutor->step));
  g_assert_true(progress_saw_solution_first(tutor->progress, tutor->step));
}

static void a_bug_step_is_complete_only_with_its_fix(void)
{
  g_autoptr(Tutor) tutor = learner_at("bounce/edge");
  progress_award(tutor->progress, tutor->step, FEAT_GOAL);
  g_assert_false(progress_is_complete(tutor->progress, tutor->step));
  tutor_take_gap(tutor);
  fill_the_gap(tutor);
  g_assert_true(passes(tutor));
  g_assert_true(progress_is_complete(tutor->progress, tutor->step));
}

int main(int count, char **arguments)
{
  tests_init(&count, &arguments);
  TEST(every_gap_fails_as_given_and_passes_once_filled);
  TEST(a_gap_shows_only_its_own_lines);
  TEST(taking_the_gap_keeps_what_they_had_written);
  TEST(hints_last_until_the_fix_passes_and_later_ones_are_not_counted);
  TEST(the_fix_is_seen_only_when_its_code_is_on_show);
  TEST(a_bug_step_is_complete_only_with_its_fix);
  return g_test_run();
}
