/* A lesson on paper, made from its own files, in the current language. */
#pragma once

#include "lesson/lesson.h"

/* Saves a PDF: the pupils' worksheet or, with `answers`, the teacher's key to it. */
bool worksheet_save(const Lesson *lesson, bool answers, const char *path, GError **error);
