/* The last hint for writing code: a solution with parts of it left out, for the learner to fill.
 * It is cut from the solution's own text, so the two cannot drift apart. */
#pragma once

#include "lesson/reader.h"

#define BLANK "___"

struct Gap {
  char *code;    /* the whole solution, with BLANK in the place of each part */
  GStrv answers; /* those parts, in order */
};

/* `node` has pieces of the solution, with what to leave out in {{ }}. NULL if there is no node. */
Gap *read_gap(Reader *reader, const Node *node, const char *solution);
void gap_free(Gap *gap);

/* Only the lines that have a blank, without the margin that they share. */
char *gap_lines(const Gap *gap);
