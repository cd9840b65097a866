/* Where pupils go wrong in each step, from the lesson's own choices, causes and sentences. */
#pragma once

#include "lesson/lesson.h"
#include "print/guide/document.h"

/* A table. Each question is run, to tell its wrong choices from the right one. */
bool pitfalls_write(Document *document, const Lesson *lesson, GError **error);
