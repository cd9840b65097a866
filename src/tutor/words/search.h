/* Finds steps by symptom, in any of a lesson's languages. */
#pragma once

#include "lesson/library.h"

typedef struct CourseSearch CourseSearch;

/* Reads every lesson, so make it only once somebody searches. It must not outlive the library. */
CourseSearch *search_new(Library *library);
void search_free(CourseSearch *search);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(CourseSearch, search_free)

/* The Steps that fit, best first; none, if the lessons do not speak of it. */
GPtrArray *search_steps(CourseSearch *search, const char *query);
