/* Finds steps by symptom, in any of a lesson's languages, ignoring case and accents. */
#pragma once

#include "lesson/library.h"

/* The best Steps first, and at most `most` of them. */
GPtrArray *search_steps(Library *library, const char *query, guint most);
