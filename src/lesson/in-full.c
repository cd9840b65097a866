/* An outline is read in full when something is first to be played in it, once for each language. */
#include "i18n/i18n.h"
#include "lesson/lesson.h"

const Lesson *lesson_in_full(const Lesson *lesson, GError **error)
{
  if (!lesson->is_outline)
    return lesson;
  static GMutex lock;
  g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&lock);
  for (guint i = 0; i < lesson->in_full->len; i++)
    if (g_str_equal(((const Lesson *)lesson->in_full->pdata[i])->read_in, reading_language()))
      return lesson->in_full->pdata[i];

  g_autoptr(Problems) problems = problems_new();
  Lesson *full = lesson_load(lesson->folder, problems);
  if (full)
    g_ptr_array_add(lesson->in_full, full);
  else
    problems_are_none(problems, error);
  return full;
}

const Step *step_in_full(const Step *step, GError **error)
{
  const Lesson *lesson = lesson_in_full(step->lesson, error);
  return lesson == step->lesson ? step : lesson ? lesson_find_step(lesson, step->id, error) : NULL;
}
