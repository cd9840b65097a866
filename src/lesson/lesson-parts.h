/* The files and folders that make up a lesson, as against whatever else lies in its folder. */
#pragma once

#include "lesson/folder.h"
#include "lesson/lesson.h"

/* Paths from the top of the lesson's folder. A folder comes before those inside it. */
typedef struct {
  GPtrArray *folders, *files;
} LessonParts;

LessonParts lesson_parts(const char *top);
LessonParts lesson_parts_with_pictures(const Lesson *lesson);
void lesson_parts_clear(LessonParts *parts);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(LessonParts, lesson_parts_clear)
