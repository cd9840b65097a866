/* Adds lessons to the browser, and takes them out of it. */
#pragma once

#include "tutor/tutor.h"

/* Copies the open lesson among the user's own, with what every pupil has done in it, and carries on
 * in the copy. An id that is taken is refused. */
bool tutor_add_lesson(Tutor *tutor, GError **error);

/* Installs the lesson in a zip, and opens it. */
bool tutor_install_lesson(Tutor *tutor, const char *zip, GError **error);

/* The open lesson, as such a zip. */
bool tutor_save_lesson(Tutor *tutor, const char *path, GError **error);

/* Moves one of the user's own lessons out of the browser, and returns where it now is. */
char *tutor_remove_lesson(Tutor *tutor, const char *folder, GError **error);
bool tutor_restore_lesson(Tutor *tutor, const char *removed, GError **error);

void tutor_refresh_library(Tutor *tutor);
