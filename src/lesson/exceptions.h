/* A list of what a proof is to let pass, in which each group of entries follows its "# reason". */
#pragma once

#include "lesson/problems.h"

/* From each entry, with one space between its words, to its line. `text` may be NULL. */
GHashTable *exceptions_parse(const char *text, const char *path, Problems *problems);
