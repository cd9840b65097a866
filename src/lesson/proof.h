/* Proves, by running it, that a lesson does what it says: each symptom occurs with the buggy rule
 * and not with the fix, each question has one answer, and each goal can be met but is not yet. */
#pragma once

#include "lesson/lesson.h"

void lesson_prove(const Lesson *lesson, Problems *problems);
