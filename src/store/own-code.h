/* The code in a step that is really the learner's: not just what they were given. */
#pragma once

#include "store/progress.h"

typedef struct {
  int feature;
  const Rule *replaces;
  char *text;
} OwnCode;

/* An empty array of OwnCode, which frees their texts. */
GArray *own_codes_new(void);

/* What they typed in the place of that rule; or NULL, if they changed nothing. */
char *progress_own_code(const Progress *progress, const Step *step, const Rule *rule);

/* An array of OwnCode, for each rule that they changed and that the step does not check, as in free
 * play. The enabled rules come before those that a menu offers. */
GArray *progress_unchecked_code(const Progress *progress, const Step *step);
