/* Some of a lesson's steps, as a teacher lists them. */
#pragma once

#include "lesson/lesson.h"

/* Reads ids, numbers from 1 and ranges, such as "edge,2,4-6,walls..sticky". NULL is all of them.
 * The result has each Step once, in the lesson's order. */
GPtrArray *steps_choose(const Lesson *lesson, const char *list, GError **error);

/* "2, 4–6" */
char *steps_in_numbers(const GPtrArray *steps);
