/* Proves, by running it, that a lesson does what it says: each symptom occurs with the buggy rule
 * and not with the fix, each question has one answer, each goal can be met but is not yet,
 * and each exercise tells right answers from wrong ones. */
#pragma once

#include "lesson/lesson.h"

void lesson_prove(const Lesson *lesson, Problems *problems);

/* How many threads may usefully judge code at once. */
int judging_threads(void);
