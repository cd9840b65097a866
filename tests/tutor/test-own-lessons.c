#include "learner.h"
#include "tutor/authoring.h"
#include "tutor/shelving.h"

static void write_lesson(const char *folder, const char *title)
{
  g_autofree char *descriptor = g_build_filename(folder, "lesson.yaml", NULL);
  g_autofree char *prose = g_build_filename(folder, "en.md", NULL);
  g_autofree char *text = g_strdup_printf("# Mine\n## One {#loop}\n## %s {#two}\n", title);
  scratch_write(descriptor, "format: 1\nscene: court\nsteps: [{id: loop}, {id: two}]\n");
  scratch_write(prose, text);
}

static void a_lesson_that_is_removed_and_comes_back_keeps_its_progress(void)
{
  write_lesson("mine", "Two");
  g_autofree char *folder = scratch_path("mine");
  g_autoptr(Tutor) tutor = tutor_new(NULL);
  g_assert_true(tutor_open_folder(tutor, folder, NULL) && tutor_add_lesson(tutor, NULL));
  g_assert_false(tutor_add_lesson(tutor, NULL));
  tutor_open(tutor, tutor_find_step(tutor, "mine/two", NULL));

  g_autofree char *removed = tutor_remove_lesson(tutor, tutor->lesson->folder, NULL);
  tutor_open(tutor, course_step("bounce/edge"));
  g_assert_null(tutor_find_step(tutor, "mine/two", NULL));
  tutor_set_profile(tutor, NULL);
  g_assert_true(tutor_restore_lesson(tutor, removed, NULL));
  g_assert_true(progress_is_done(tutor->progress, tutor_find_step(tutor, "mine/two", NULL)));
}

static void a_folder_with_a_course_lessons_id_replaces_nothing(void)
{
  write_lesson("bounce", "Two");
  g_autofree char *folder = scratch_path("bounce");
  g_autoptr(Tutor) tutor = tutor_new(NULL);
  g_assert_true(tutor_open_folder(tutor, folder, NULL));
  g_assert_false(progress_has(tutor->progress, course_step("bounce/loop"), FEAT_SEEN));
  g_autoptr(GError) error = NULL;
  g_assert_false(tutor_add_lesson(tutor, &error));
  assert_contains(error->message, "already called “bounce”");
}

static void saving_a_file_reloads_the_lesson_or_keeps_the_last_good_one(void)
{
  write_lesson("mine", "Two");
  g_autofree char *folder = scratch_path("mine");
  g_autoptr(Tutor) tutor = tutor_new(NULL);
  g_assert_true(tutor_open_folder(tutor, folder, NULL));
  tutor_open(tutor, tutor_neighbour(tutor, 1));

  scratch_write("mine/lesson.yaml", "format: 1\nscene: curt\nsteps: []\n");
  while (!tutor->lesson_problems)
    g_main_context_iteration(NULL, TRUE);
  assert_contains(tutor->lesson_problems, "lesson.yaml:2: unknown scene");
  g_assert_cmpstr(step_passage(tutor->step, NULL)->title, ==, "Two");

  write_lesson("mine", "Changed");
  while (!g_str_equal(step_passage(tutor->step, NULL)->title, "Changed"))
    g_main_context_iteration(NULL, TRUE);
  g_assert_null(tutor->lesson_problems);
}

int main(int count, char **arguments)
{
  tests_init(&count, &arguments);
  TEST(a_lesson_that_is_removed_and_comes_back_keeps_its_progress);
  TEST(a_folder_with_a_course_lessons_id_replaces_nothing);
  TEST(saving_a_file_reloads_the_lesson_or_keeps_the_last_good_one);
  return g_test_run();
}
