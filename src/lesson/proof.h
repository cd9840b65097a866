/* Proves, by running it, that a lesson does what it says: each symptom occurs with the buggy rule
 * and not with the fix, each question has one answer, and each goal can be met but is not yet. */
#pragma once

#include "lesson/lesson.h"

enum {
  MAX_LESSON_TICKS = 20000000,
};

/* About how much work proving the step is, in ticks, without doing it. */
gint64 step_proof_ticks(const Step *step);

void lesson_prove(const Lesson *lesson, Problems *problems);
