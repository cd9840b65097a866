/* The parts of a lesson that both the worksheet and its key print. */
#pragma once

#include "lesson/library.h"
#include "print/paper.h"

/* "3. Walls" */
void sheet_step_heading(Paper *paper, const Step *step);

/* A small heading, then the title of one of the step's passages, if it has that passage. */
void sheet_prompt(Paper *paper, const Step *step, const char *label, const char *part);

/* A rule's C. Lines that `before` lacks are marked; it may be NULL. */
void sheet_code(Paper *paper, const char *source, const char *before);

/* The titles of the lessons that it builds on, as plain text. */
char *sheet_needs(const Lesson *lesson, Library *library);

/* Free play may end by summing the lesson up, from a paragraph that starts in bold. That tells the
 * fixes, so it is for the key. This is where it starts in the step's text, or else the text's end.
 */
const char *sheet_summing_up(const Step *step);
