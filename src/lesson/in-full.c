/* An outline is read in full when something is first to be played in it, once for each language. */
#include "i18n/i18n.h"
#include "lesson/lesson.h"

const Lesson *lesson_in_full(const Lesson *lesson, GError **error)
{
  if (!lesson->is_outline)
    return lesson;
  Language language = language_current();
  Lesson **kept = &((Lesson *)lesson)->in_full[language];
  if (g_atomic_pointer_get(kept))
    return g_atomic_pointer_get(kept);

  g_autoptr(Problems) problems = problems_new();
  Lesson *full = lesson_load_in(lesson->folder, language, problems);
  if (!full)
    problems_are_none(problems, error);
  else if (!g_atomic_pointer_compare_and_exchange(kept, NULL, full))
    lesson_unref(full);
  return g_atomic_pointer_get(kept);
}

const Step *step_in_full(const Step *step, GError **error)
{
  const Lesson *lesson = lesson_in_full(step->lesson, error);
  return lesson == step->lesson ? step : lesson ? lesson_find_step(lesson, step->id, error) : NULL;
}
