/* How the window is asked to open. */
#pragma once

#include "lesson/library.h"

typedef enum {
  MODE_BUGGY,
  MODE_FIXED,
  MODE_BOTH,
  MODE_COUNT,
} Mode;

typedef struct {
  Library *library;
  const Step *step; /* NULL for no step in particular */
  Mode mode;
  bool play;
  bool language_given; /* on the command line, which beats what was chosen last time */
} Opening;
