/* What the worksheet and its key have in common, and each one's way of writing a step. */
#pragma once

#include "lesson/lesson.h"
#include "print/paper.h"

/* "3. Walls" */
void sheet_step_heading(Paper *paper, const Step *step);

/* A small heading, then the title of one of the step's passages, if it has that passage. */
void sheet_prompt(Paper *paper, const Step *step, const char *label, const char *part);

const Passage *sheet_choice(const Step *step, int choice);

/* The rule's C. Lines that `before` lacks are marked; it may be NULL. */
void sheet_code(Paper *paper, const Rule *rule, const Rule *before);

bool key_write_step(Paper *paper, const Step *step, GError **error);
