/* The parts of a lesson that both the worksheet and its key print. */
#pragma once

#include "lesson/lesson.h"
#include "print/paper.h"

/* "3. Walls" */
void sheet_step_heading(Paper *paper, const Step *step);

/* A small heading, then the title of one of the step's passages, if it has that passage. */
void sheet_prompt(Paper *paper, const Step *step, const char *label, const char *part);

/* The rule's C. Lines that `before` lacks are marked; it may be NULL. */
void sheet_code(Paper *paper, const Rule *rule, const Rule *before);
