/* What "Check my fix" says, in the window and on the command line. */
#pragma once

#include "lesson/cases.h"

/* One plain sentence, for a verdict that cases_judge() reached on this rule without an error. */
char *verdict_in_words(const Step *step, const Rule *rule, const Verdict *verdict);

/* The lesson's own sentence for it, or NULL. */
const Passage *verdict_sentence(const Step *step, const Verdict *verdict);
