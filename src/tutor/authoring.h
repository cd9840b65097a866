/* A lesson that someone is writing: it is opened from its folder, and follows each save. */
#pragma once

#include "tutor/tutor.h"

bool tutor_open_folder(Tutor *tutor, const char *folder, GError **error);

/* Reads the open lesson again and stays on the same step. If it is now broken, the last good
 * version keeps running and `lesson_problems` says why. Saving any of its files does this. */
void tutor_reload(Tutor *tutor);
