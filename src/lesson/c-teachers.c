#include "lesson/c-teachers.h"

static const Step *teacher_in(const Lesson *lesson, int index)
{
  for (int i = 0; i < lesson_step_count(lesson); i++)
    if (c_pieces_include(lesson_step(lesson, i)->teaches_c, index))
      return lesson_step(lesson, i);
  return NULL;
}

const Step *c_piece_teacher(Library *library, const Lesson *lesson, int index)
{
  const GPtrArray *shelves = library_shelves(library);
  for (guint i = 0; i < shelves->len; i++) {
    const Shelf *shelf = shelves->pdata[i];
    const Step *step = shelf->in_course && shelf->lesson ? teacher_in(shelf->lesson, index) : NULL;
    if (step)
      return step;
  }
  return lesson ? teacher_in(lesson, index) : NULL;
}
