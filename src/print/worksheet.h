/* A lesson on paper, made from its own files, in the current language. */
#pragma once

#include "lesson/lesson.h"

typedef struct {
  bool answers;      /* the teacher's key, in place of the pupils' sheet */
  bool compact;      /* in two columns; the pupils' then has at most four pages */
  const char *steps; /* as for steps_choose() */
} Worksheet;

/* Saves a PDF. */
bool worksheet_save(const Lesson *lesson, Worksheet form, const char *path, GError **error);
