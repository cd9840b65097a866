/* For the answer key: the tick that decides a bug, worked out line by line. It is the first at
 * which the buggy run and the fixed one part. */
#pragma once

#include "lesson/lesson.h"
#include "print/paper.h"

bool worked_tick_write(Paper *paper, const Step *step, GError **error);
