/* An outline is read in full when something is first to be played in it, once for each language. */
#include "i18n/i18n.h"
#include "lesson/lesson.h"

static const Lesson *already_read(const Lesson *outline)
{
  for (guint i = 0; i < outline->in_full->len; i++)
    if (g_str_equal(((const Lesson *)outline->in_full->pdata[i])->read_in, reading_language()))
      return outline->in_full->pdata[i];
  return NULL;
}

const Lesson *lesson_in_full(const Lesson *lesson, GError **error)
{
  if (!lesson->is_outline)
    return lesson;
  g_autoptr(GMutexLocker) locker = g_mutex_locker_new((GMutex *)&lesson->lock);
  const Lesson *known = NULL;
  while (!(known = already_read(lesson))) {
    const char *language = reading_language();
    g_autoptr(Problems) problems = problems_new();
    g_autoptr(Lesson) full = lesson_load(lesson->folder, problems);
    if (!problems_are_none(problems, error))
      return NULL;
    /* The window's thread may have changed it meanwhile, and left the lesson half in each. */
    if (reading_language() == language)
      g_ptr_array_add(lesson->in_full, g_steal_pointer(&full));
  }
  return known;
}

const Step *step_in_full(const Step *step, GError **error)
{
  const Lesson *lesson = lesson_in_full(step->lesson, error);
  return lesson == step->lesson ? step : lesson ? lesson_find_step(lesson, step->id, error) : NULL;
}
