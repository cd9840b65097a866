/* Which of a bug's two runs are on show. */
#pragma once

#include "lesson/lesson.h"

typedef enum {
  MODE_BUGGY,
  MODE_FIXED,
  MODE_BOTH,
  MODE_COUNT,
} Mode;

/* "buggy", "fixed" or "both". */
const char *mode_name(Mode mode);
bool mode_parse(const char *name, Mode *mode, GError **error);

/* A step without a bug has only the fixed run, whatever the mode. */
bool mode_shows(Mode mode, const Step *step, Version version);

/* The mode that shows this version alone. */
Mode mode_of(Version version);
