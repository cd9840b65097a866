/* The answer key. Whatever a run can decide is found by running the step. */
#pragma once

#include "lesson/lesson.h"
#include "print/paper.h"

/* Writes nothing for a step that has no question, bug or goal. */
bool key_write_step(Paper *paper, const Step *step, GError **error);
