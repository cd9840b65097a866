/* The teacher's guide, in the current language. What a lesson's author has not written in its
 * teaching notes is worked out from the lesson itself. */
#pragma once

#include "lesson/library.h"
#include "print/guide/document.h"

/* Of one lesson, or with NULL of the whole course, with its plans and its rubric. */
Document *guide_new(Library *library, const Lesson *only, GError **error);

bool guide_save(Library *library, const Lesson *only, const char *path, GError **error);
