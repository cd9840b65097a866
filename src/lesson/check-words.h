/* What `rebote check` asks of a lesson's words, beyond what reading it does. */
#pragma once

#include "lesson/library.h"

/* Each link to a step leads to one. */
void lesson_check_links(const Lesson *lesson, Library *library, Problems *problems);

/* The translation of its C into that language has all that learners see, and nothing else. With no
 * such file there is nothing to check, unless it is required. */
void lesson_check_translation(const Lesson *lesson, const char *language, bool is_required,
                              Problems *problems);
