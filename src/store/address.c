#include "store/address.h"

#include "lesson/library.h"
#include "platform/files.h"

LessonHome lesson_home(const Lesson *lesson)
{
  g_autofree char *folder = g_canonicalize_filename(lesson->folder, NULL);
  g_autofree char *parent = g_path_get_dirname(folder);
  const char *course = course_folder();
  g_autofree char *own = own_lessons_folder();
  if (paths_match(parent, course))
    return HOME_COURSE;
  return paths_match(parent, own) ? HOME_OWN : HOME_ELSEWHERE;
}

char *lesson_address(const Lesson *lesson)
{
  return lesson_home(lesson) == HOME_ELSEWHERE ? g_canonicalize_filename(lesson->folder, NULL)
                                               : g_strdup(lesson->id);
}

char *step_address(const Step *step)
{
  g_autofree char *lesson = lesson_address(step->lesson);
  return g_strjoin("/", lesson, step->id, NULL);
}
