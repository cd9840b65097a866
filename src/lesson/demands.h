/* What an answer must have in its text before its cases can be run on it. */
#pragma once

#include "lesson/lesson.h"

/* The first variable or function that the step's cases need and the rule's game lacks; or NULL.
 * It lasts as long as the step. */
const char *first_name_lacking(const Step *step, const Rule *rule);

const Usage *first_usage_lacking(const Step *step, const Rule *rule);
