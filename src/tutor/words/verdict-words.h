/* What "Check my fix" says, in the window and on the command line. */
#pragma once

#include "lesson/cases.h"

/* One plain sentence, for a verdict that cases_judge() reached on this rule without an error. */
char *verdict_in_words(const Step *step, const Rule *rule, const Verdict *verdict);
