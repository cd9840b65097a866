/* Finds steps by symptom, in any of a lesson's languages. */
#pragma once

#include "lesson/library.h"

typedef struct Search Search;

/* Reads every lesson, so make it only once somebody searches. It must not outlive the library. */
Search *search_new(Library *library);
void search_free(Search *search);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Search, search_free)

/* The Steps that fit, best first; none, if the lessons do not speak of it. */
GPtrArray *search_steps(Search *search, const char *query);
