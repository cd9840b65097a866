/* Finds a name in a table whatever its letter case, and suggests the nearest when it is missing. */
#pragma once

#include "engine/error.h"

/* Any array whose rows are, or begin with, a `const char *` name. */
typedef struct {
  const void *rows;
  int count;
  size_t row_size;
} Names;

#define NAMES(array, length) ((Names){(array), (int)(length), sizeof(array)[0]})

/* The row's index, or -1. `unknown` is the translated start of the error: "unknown rule". */
int names_find(Names names, const char *name, const char *unknown, GError **error);

/* How many letters must be added, dropped, changed or swapped to turn one name into the other. */
int slips_between(const char *a, const char *b);

/* The name that this one is probably a slip for, or NULL. */
const char *names_nearest(Names names, const char *name);

/* Puts an array of strings in the order of their bytes, which is the same in every locale. */
void names_sort(GPtrArray *names);
