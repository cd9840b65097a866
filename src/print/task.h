/* One step on the pupils' sheet. Its text, its question and its code are kept on one page. */
#pragma once

#include "lesson/lesson.h"
#include "print/paper.h"

typedef struct Task Task;

typedef enum {
  DETAIL_FULL,
  DETAIL_COMPACT, /* no picture or code but those that an answer needs */
  DETAIL_LEAST,   /* nor the text of a goal, nor code that is only to be added to */
} Detail;

/* `steps` are all those on the sheet, in order. */
Task *task_new(const Step *step, const GPtrArray *steps, bool compact, GError **error);
void task_free(Task *task);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Task, task_free)

void task_write(const Task *task, Paper *paper, Detail detail);

/* Whether it asks the pupil for anything. */
bool step_has_task(const Step *step);
