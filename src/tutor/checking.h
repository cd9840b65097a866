/* "Check my fix": the learner's rule against the bug's cases. */
#pragma once

#include "tutor/editing.h"

/* In a thread. The text must have been tried first, which tutor_check_fix() sees to. */
void editing_start_check(Tutor *tutor);
