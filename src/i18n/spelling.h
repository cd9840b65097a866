/* Finds the name that another is probably a slip for. */
#pragma once

#include <glib.h>

/* Any array whose rows are, or begin with, a `const char *` name. */
typedef struct {
  const void *rows;
  int count;
  size_t row_size;
} Names;

#define NAMES(array, length) ((Names){(array), (int)(length), sizeof(array)[0]})

const char *name_at(Names names, int index);

/* How many letters must be added, dropped, changed or swapped to turn one name into the other. */
int slips_between(const char *a, const char *b);

/* The name that this one is probably a slip for, or NULL. */
const char *names_nearest(Names names, const char *name);
