/* Names lessons and steps as the command line does, so that a name can be stored and found again.
 */
#pragma once

#include "lesson/lesson.h"

typedef enum {
  HOME_COURSE,
  HOME_OWN,       /* among the user's own lessons */
  HOME_ELSEWHERE, /* opened by its path */
} LessonHome;

LessonHome lesson_home(const Lesson *lesson);

/* "bounce". A lesson from elsewhere goes by its whole path, so it never shares the progress of an
 * installed one with the same id. */
char *lesson_address(const Lesson *lesson);

/* "bounce/walls". */
char *step_address(const Step *step);
