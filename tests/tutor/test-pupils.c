/* Names, imports, and work that cannot be saved. */
#include "learner.h"
#include "store/transfer.h"
#include "tutor/editing.h"
#include "tutor/pupils.h"
#include "tutor/trying.h"

#include <glib/gstdio.h>

static void type_fix(Tutor *tutor, const char *text)
{
  tutor_edit(tutor, tutor->step->taught);
  tutor_type(tutor, tutor->step->taught, text);
}

static void assert_editor_opens_with(Tutor *tutor, const char *text)
{
  tutor_edit(tutor, tutor->step->taught);
  g_assert_cmpstr(tutor->editing->drafts[tutor->step->taught].text, ==, text);
}

static GKeyFile *exported_by(const char *name, const char *code)
{
  g_autofree char *path = scratch_path("exported.ini");
  g_autoptr(Progress) progress = progress_open("Elsewhere", NULL, NULL);
  const Step *step = course_step("bounce/edge");
  progress_set_code(progress, step, step->bug->rules[VERSION_FIXED], code);
  g_assert_true(progress_export(progress, path, NULL));
  GKeyFile *exported = entries_read(path, NULL);
  g_key_file_set_string(exported, HEAD_GROUP, "name", name);
  return exported;
}

static void a_new_name_stays_on_the_step_and_has_done_nothing_until_it_acts(void)
{
  g_autoptr(Tutor) tutor = learner_at("angles/wrap");
  tutor_set_profile(tutor, "Ana");
  g_assert_cmpstr(tutor->step->id, ==, "wrap");
  g_assert_false(progress_has(tutor->progress, tutor_first_step(tutor), FEAT_SEEN));
  g_assert_false(progress_has(tutor->progress, tutor->step, FEAT_SEEN));
  play_resume(tutor->play);
  g_assert_true(progress_has(tutor->progress, tutor->step, FEAT_SEEN));

  tutor_set_profile(tutor, "Bea");
  tutor_open(tutor, lesson_step(tutor->lesson, tutor->step->index + 1));
  g_assert_true(progress_has(tutor->progress, course_step("angles/wrap"), FEAT_SEEN));
}

static void work_that_cannot_be_saved_outlasts_a_change_of_pupil(void)
{
  /* A file where the folder should be stops even root. */
  g_autofree char *obstacle = profile_folder("Ana");
  scratch_write(obstacle, "");
  Tutor *tutor = tutor_new("Ana");
  tutor_open(tutor, course_step("bounce/edge"));
  type_fix(tutor, "hers");
  tutor_set_profile(tutor, "Bea");
  g_assert_cmpstr(progress_name(tutor_save_all(tutor)), ==, "Ana");
  g_auto(GStrv) names = tutor_profile_names(tutor);
  g_assert_true(g_strv_contains((const char *const *)names, "Ana"));
  tutor_set_profile(tutor, "ana");
  assert_editor_opens_with(tutor, "hers");

  tutor_set_profile(tutor, "Bea");
  g_unlink(obstacle);
  g_assert_null(tutor_save_all(tutor));
  assert_contains((const char *)g_queue_peek_tail(&tutor->notices), "Saving works again");
  tutor_free(tutor);
  g_autoptr(Tutor) later = tutor_new("Ana");
  tutor_begin(later, &(Opening){0});
  assert_editor_opens_with(later, "hers");
}

static void newer_code_from_home_reaches_the_open_editor_and_is_announced(void)
{
  g_autoptr(Tutor) tutor = learner_at("bounce/edge");
  type_fix(tutor, "at school");
  g_autoptr(GKeyFile) exported = exported_by("Ana", "at home");
  tutor_import(tutor, exported, NULL);
  assert_editor_opens_with(tutor, "at home");
  assert_contains((const char *)g_queue_peek_tail(&tutor->notices),
                  "newer, so it is now current in: The ball sinks into the wall");

  tutor_type(tutor, tutor->step->taught, "at school again");
  tutor_import(tutor, exported, NULL);
  assert_editor_opens_with(tutor, "at school again");
  assert_contains((const char *)g_queue_peek_tail(&tutor->notices), "stays current");
  tutor_open(tutor, course_step("angles/wrap"));
  tutor_undo_import(tutor);
  g_assert_cmpuint(tutor->notices.length, ==, 0);
  g_autofree char *place = progress_preference(tutor->progress, PREFERENCE_PLACE);
  g_assert_cmpstr(place, ==, "angles/wrap");
}

static void another_pupils_file_goes_to_their_profile_and_can_be_undone(void)
{
  g_autoptr(Tutor) tutor = tutor_new("Bea");
  tutor_open(tutor, course_step("bounce/edge"));
  type_fix(tutor, "Bea's");
  g_autoptr(GKeyFile) exported = exported_by("Ana", "Ana's");
  tutor_import(tutor, exported, "Ana");
  g_assert_cmpstr(progress_name(tutor->progress), ==, "Ana");
  assert_editor_opens_with(tutor, "Ana's");

  tutor_undo_import(tutor);
  g_assert_cmpstr(progress_name(tutor->progress), ==, "Bea");
  assert_editor_opens_with(tutor, "Bea's");
  tutor_set_profile(tutor, "Ana");
  g_assert_null(editing_saved_code(tutor, tutor->step->taught));
}

static void a_reset_is_undone_for_the_pupil_who_made_it(void)
{
  g_autoptr(Tutor) tutor = learner_at("bounce/edge");
  type_fix(tutor, "mine");
  g_autofree char *copy = tutor_reset_progress(tutor, NULL);
  g_assert_false(editing_the_bug(tutor));
  tutor_set_profile(tutor, "Bea");
  g_assert_true(tutor_undo_reset(tutor, copy, NULL));
  g_assert_null(progress_name(tutor->progress));
  assert_editor_opens_with(tutor, "mine");
}

int main(int count, char **arguments)
{
  tests_init(&count, &arguments);
  TEST(a_new_name_stays_on_the_step_and_has_done_nothing_until_it_acts);
  TEST(work_that_cannot_be_saved_outlasts_a_change_of_pupil);
  TEST(newer_code_from_home_reaches_the_open_editor_and_is_announced);
  TEST(another_pupils_file_goes_to_their_profile_and_can_be_undone);
  TEST(a_reset_is_undone_for_the_pupil_who_made_it);
  return g_test_run();
}
