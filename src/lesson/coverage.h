/* Checks that a lesson's prose and its descriptor speak of the same things. */
#pragma once

#include "lesson/lesson.h"

/* Reports whatever has no passage, and any passage that belongs to nothing. */
void check_coverage(const Lesson *lesson, const Prose *prose, Problems *problems);
