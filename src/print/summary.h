/* What a pupil predicted, met and wrote, to hand in. Code is printed whole. */
#pragma once

#include "lesson/library.h"
#include "store/progress.h"

/* Saves a PDF in the current language: `only` that lesson, answer by answer, or when it is NULL
 * the totals of every lesson that they have begun. */
bool summary_save(const Progress *progress, Library *library, const Lesson *only, const char *path,
                  GError **error);
