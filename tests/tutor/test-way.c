/* The two ways into the course. */
#include "learner.h"
#include "tutor/way.h"

static void see(Tutor *tutor, const Lesson *lesson)
{
  for (int i = 0; i < lesson_step_count(lesson); i++)
    progress_award(tutor->progress, lesson_step(lesson, i), FEAT_SEEN);
}

static void the_way_is_remembered_for_each_pupil(void)
{
  Way way = WAY_NEWCOMER;
  Tutor *first = tutor_new("Ana");
  g_assert_false(tutor_way(first, &way));
  tutor_choose_way(first, WAY_CODER);
  tutor_free(first);

  g_autoptr(Tutor) other = tutor_new("Luis");
  g_autoptr(Tutor) again = tutor_new("Ana");
  g_assert_false(tutor_way(other, &way));
  g_assert_true(tutor_way(again, &way));
  g_assert_cmpint(way, ==, WAY_CODER);
}

static void what_is_new_comes_before_what_was_passed_over(void)
{
  g_autoptr(Tutor) tutor = tutor_new(NULL);
  tutor_choose_way(tutor, WAY_CODER);
  g_assert_cmpstr(tutor_step_to_do(tutor)->lesson->id, ==, "bounce");
  see(tutor, tutor_step_to_do(tutor)->lesson);
  g_assert_cmpstr(tutor_step_to_do(tutor)->lesson->id, ==, "angles");

  g_autoptr(GPtrArray) lessons = tutor_lessons_on_way(tutor);
  for (guint i = 0; i < lessons->len; i++)
    see(tutor, lessons->pdata[i]);
  g_assert_cmpstr(tutor_step_to_do(tutor)->lesson->id, ==, "bounce");
  g_assert_cmpstr(tutor_step_to_do(tutor)->id, ==, "steer");
}

static void next_lesson_follows_either_way(void)
{
  for (Way way = 0; way < WAY_COUNT; way++) {
    g_autoptr(Tutor) tutor = tutor_new(NULL);
    tutor_choose_way(tutor, way);
    g_autoptr(GPtrArray) lessons = tutor_lessons_on_way(tutor);
    for (guint i = 1; i < lessons->len; i++) {
      tutor_open(tutor, lesson_step(lessons->pdata[i], 0));
      g_assert_cmpstr(tutor_neighbour(tutor, -1)->lesson->id, ==,
                      ((const Lesson *)lessons->pdata[i - 1])->id);
    }
  }
}

static void someone_who_knows_code_is_steering_by_the_third_step(void)
{
  g_autoptr(Tutor) tutor = tutor_new(NULL);
  tutor_choose_way(tutor, WAY_CODER);
  tutor_open(tutor, lesson_step(tutor_first_step(tutor)->lesson, 2));
  g_assert_true(play_controls(tutor->play).keys & KEY_BIT(KEY_UP));
}

int main(int count, char **arguments)
{
  tests_init(&count, &arguments);
  TEST(the_way_is_remembered_for_each_pupil);
  TEST(what_is_new_comes_before_what_was_passed_over);
  TEST(next_lesson_follows_either_way);
  TEST(someone_who_knows_code_is_steering_by_the_third_step);
  return g_test_run();
}
