/* Runs a step with nobody watching, to learn what happens in it. */
#pragma once

#include "lesson/lesson.h"
#include "lesson/watch.h"

/* Follows the step from its start for so many ticks, carrying out its study if the condition
 * needs the figures. It may stop once the condition can no longer be met. `variation` may be NULL.
 */
bool trial_watch(const Step *step, Version version, const Variation *variation,
                 const Condition *condition, int ticks, Watch *watch, GError **error);

/* Whether a prediction was right: a choice, or with -1 a mark. */
bool truth_bears_out(const Truth *truth, const Question *question, int choice, Point mark);

/* A question on a bug step is about the buggy rule, which is the one that the learner has seen. */
bool trial_question(const Step *step, Truth *truth, GError **error);
