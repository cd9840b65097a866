/* Lessons that a teacher is writing or has been given: opening a folder, following its changes,
 * and adding it to the browser. */
#pragma once

#include "tutor/tutor.h"

bool tutor_open_folder(Tutor *tutor, const char *folder, GError **error);

/* Reads the open lesson again and stays on the same step. If it is now broken, the last good
 * version keeps running and `lesson_problems` says why. Saving any of its files does this. */
void tutor_reload(Tutor *tutor);

/* Copies the open lesson among the user's own. An id that is taken is refused. */
bool tutor_add_lesson(Tutor *tutor, GError **error);

/* Moves one of the user's own lessons out of the browser, and returns where it now is. */
char *tutor_remove_lesson(Tutor *tutor, const char *folder, GError **error);
bool tutor_restore_lesson(Tutor *tutor, const char *removed, GError **error);

void tutor_refresh_library(Tutor *tutor);
