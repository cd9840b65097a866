/* Proves that an exercise tells right answers from wrong ones. */
#pragma once

#include "lesson/lesson.h"

/* Its solution passes, and its starting code, which is of its kind, does not. */
void exercise_prove_ends(const Step *step, Problems *problems);

/* Its listed answers and its mutants get the verdicts that they should. Their lists are written
 * about the files as they are, so the step's code must not be a translation. */
void exercise_prove_others(const Step *step, Problems *problems);
