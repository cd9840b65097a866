/* Indents lines as their brackets ask, and turns lines into comments and back. */
#pragma once

#include "workshop/writing/edits.h"
#include "workshop/writing/outline.h"

/* Changes only the spaces that start a line, in those lines that the span touches. A line that a
 * comment or a backslash carries on to is left alone. */
Edits *tidy_lines(const Outline *outline, Span lines);

/* The same for one line, but even if it is blank. */
Edits *indent_line(const Outline *outline, int byte);

/* Puts // before the lines, or takes it away if they all have it. */
Edits *toggle_comment(const char *text, Span lines);
