/* Moves lessons into and out of the user's own. Half a lesson is never there, and none is deleted.
 */
#pragma once

#include "lesson/library.h"

/* Copies it in. An id that is taken is refused. */
bool own_lessons_add(Library *library, const Lesson *lesson, GError **error);

/* Installs the lesson that is in a zip, if it has no problems, and returns its id. One of the
 * user's own with that id is removed first, and `replaced` gets where it now is; unless the two are
 * the same. */
char *own_lessons_install(Library *library, const char *zip, char **replaced, GError **error);

/* Returns where it now is. */
char *own_lessons_remove(const char *folder, GError **error);
bool own_lessons_restore(Library *library, const char *removed, GError **error);
