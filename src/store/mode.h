/* The modes by name, and what each shows of a step. */
#pragma once

#include "lesson/lesson.h"

/* "buggy", "fixed" or "both". */
const char *mode_name(Mode mode);
bool mode_parse(const char *name, Mode *mode, GError **error);

/* A step without a bug has only the fixed run, whatever the mode. */
bool mode_shows(Mode mode, const Step *step, Version version);
