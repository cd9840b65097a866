/* Reports starting values that tick 0 would replace, and that so would do nothing. */
#pragma once

#include "lesson/reader.h"

/* A `set` that is already part of the step, or of the variation, which may be NULL. */
void check_settings(Reader *reader, const Node *set, const Step *step, const Variation *variation);

/* The descriptor's own `set`: each value must last in at least one step. */
void check_lesson_settings(Reader *reader, const Node *set, const Lesson *lesson);

/* A family's `vary`, on top of `base`: at least one end of each range must last. */
void check_spreads(Reader *reader, const Node *vary, const Step *step, const Variation *base,
                   const GArray *spreads);
