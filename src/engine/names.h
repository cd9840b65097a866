/* Finds a name in a table whatever its letter case, and suggests the nearest when it is missing. */
#pragma once

#include "engine/error.h"
#include "i18n/spelling.h"

/* The row's index, or -1. `unknown` is the translated start of the error: "unknown rule". */
int names_find(Names names, const char *name, const char *unknown, GError **error);

/* Puts an array of strings in the order of their bytes, which is the same in every locale. */
void names_sort(GPtrArray *names);
