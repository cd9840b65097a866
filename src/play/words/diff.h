/* The lines in which two rules differ. */
#pragma once

#include <glib.h>

typedef enum {
  LINE_KEPT,
  LINE_REMOVED,
  LINE_ADDED,
} LineFate;

typedef struct {
  LineFate fate;
  char *text;
} DiffLine;

/* An array of DiffLine that keeps as many lines as it can. Removals come before additions. */
GArray *diff_lines(const char *before, const char *after);
