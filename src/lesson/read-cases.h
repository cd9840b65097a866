/* Reads the `cases` and `expect` of a bug or an exercise: what any right answer does. */
#pragma once

#include "lesson/reader.h"

/* An array of Cases. `node` is the step's bug or exercise. */
GArray *read_families(Reader *reader, const Node *node, const Step *step);

/* For an outline: one family with nothing in it, if the node has any. */
GArray *families_outlined(const Node *node);
