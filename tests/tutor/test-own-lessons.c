#include "learner.h"
#include "platform/files.h"
#include "tutor/authoring.h"
#include "tutor/keeping.h"
#include "tutor/pupils.h"
#include "tutor/shelving.h"

#include <glib/gstdio.h>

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
  tutor_set_profile(tutor, "Ana");
  tutor_set_profile(tutor, NULL);
  g_assert_true(tutor_restore_lesson(tutor, removed, NULL));
  g_assert_true(progress_is_done(tutor->progress, tutor_find_step(tutor, "mine/two", NULL)));
}

static void every_pupils_work_follows_a_lesson_into_the_browser(void)
{
  write_lesson("my class/mine", "Two");
  g_autofree char *folder = scratch_path("my class/mine");
  g_autoptr(Tutor) tutor = tutor_new("Ana");
  g_assert_true(tutor_open_folder(tutor, folder, NULL));
  tutor_open(tutor, tutor_neighbour(tutor, 1));
  const Rule *rule = course_step("bounce/edge")->bug->rules[VERSION_FIXED];
  progress_set_code(tutor->progress, tutor->step, rule, "hers");
  tutor_set_profile(tutor, "Bea");
  g_assert_true(tutor_open_folder(tutor, folder, NULL) && tutor_add_lesson(tutor, NULL));
  g_assert_true(tutor->step == library_find_step(tutor->library, "mine/loop", NULL, NULL));
  g_assert_true(progress_is_done(tutor->progress, tutor->step));

  tutor_set_profile(tutor, "Ana");
  g_assert_true(tutor->step == library_find_step(tutor->library, "mine/two", NULL, NULL));
  g_autofree char *code = progress_code(tutor->progress, tutor->step, rule);
  g_assert_cmpstr(code, ==, "hers");
}

static void save_replay_of(const char *name)
{
  write_lesson(name, "Two");
  g_autofree char *folder = scratch_path(name);
  g_autofree char *path = scratch_path("handed in/run.rebote");
  g_autoptr(Tutor) tutor = tutor_new("Ana");
  g_assert_true(tutor_open_folder(tutor, folder, NULL));
  save_replay(tutor, path);
}

static void assert_replay_opens_in(const char *name)
{
  g_autofree char *folder = scratch_path(name);
  g_autofree char *path = scratch_path("handed in/run.rebote");
  g_autoptr(Tutor) tutor = learner_at("bounce/edge");
  g_autoptr(GError) error = NULL;
  tutor_open_replay(tutor, path, &error);
  g_assert_no_error(error);
  g_assert_true(paths_match(tutor->lesson->folder, folder));
}

static void a_replay_finds_the_folder_that_it_was_saved_from(void)
{
  const char *const folders[] = {"last year/mi lección", "this year/mi lección", "a/bounce"};
  for (size_t i = 0; i < G_N_ELEMENTS(folders); i++) {
    save_replay_of(folders[i]);
    assert_replay_opens_in(folders[i]);
  }
  g_auto(Outcome) traced = rebote("trace --replay 'handed in/run.rebote'");
  g_assert_cmpint(traced.status, ==, 0);
}

#define REPLAY_END "\nticks 0\ncheck fixed 0 tick.rate 30\nend\n"

static void a_replay_that_names_no_folder_finds_one_that_was_opened(void)
{
  save_replay_of("a/mine");
  scratch_write("handed in/run.rebote", "rebote-replay 1\nstep mine/two" REPLAY_END);
  assert_replay_opens_in("a/mine");
}

static void a_folder_that_only_the_replay_names_must_be_beside_it(void)
{
  write_lesson("a/mine", "Two");
  g_autofree char *folder = scratch_path("a/mine");
  g_autofree char *text = g_strdup_printf("rebote-replay 1\nstep mine/two %s" REPLAY_END, folder);
  scratch_write("handed in/run.rebote", text);
  g_auto(Outcome) refused = rebote("trace --replay 'handed in/run.rebote'");
  assert_contains(refused.err, "open its folder first");

  g_autofree char *beside = scratch_path("handed in/mine");
  g_assert_cmpint(g_rename(folder, beside), ==, 0);
  assert_replay_opens_in("handed in/mine");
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
  TEST(every_pupils_work_follows_a_lesson_into_the_browser);
  TEST(a_replay_finds_the_folder_that_it_was_saved_from);
  TEST(a_replay_that_names_no_folder_finds_one_that_was_opened);
  TEST(a_folder_that_only_the_replay_names_must_be_beside_it);
  TEST(a_folder_with_a_course_lessons_id_replaces_nothing);
  TEST(saving_a_file_reloads_the_lesson_or_keeps_the_last_good_one);
  return g_test_run();
}
