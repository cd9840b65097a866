/* How the window is asked to open. */
#pragma once

#include "lesson/library.h"
#include "store/mode.h"

typedef struct {
  const Step *step;    /* NULL for no step in particular */
  const char *replay;  /* a file to open instead, or NULL */
  const char *game;    /* a game's C file or web page to open instead, or NULL */
  const char *zip;     /* a lesson to install and open instead, or NULL */
  const char *profile; /* whose progress to keep, or NULL */
  Mode mode;
  bool play;
  bool language_given; /* on the command line, which beats what was chosen last time */
} Opening;
