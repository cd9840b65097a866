/* About how much work proving a lesson is, without doing it. */
#pragma once

#include "lesson/lesson.h"

enum {
  MAX_LESSON_TICKS = 20000000,
};

gint64 step_proof_ticks(const Step *step);
