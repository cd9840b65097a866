/* A feature's later rules grow out of its earlier fixes, so printing one whole on the pupils' sheet
 * would answer another step. This leaves gaps there. */
#pragma once

#include "lesson/lesson.h"

/* The text of a rule for the feature that the step teaches, with a gap for each run of lines that
 * shows how one of the lesson's bugs in that feature is fixed, or that answers the step before, if
 * that is among the `steps` on the sheet. */
char *source_with_gaps(const Step *step, const GPtrArray *steps, const char *source);
