/* Hands in a pupil's work: an export, under their name, in a folder that a teacher reads. */
#pragma once

#include "store/progress.h"

/* Returns the file's path. It replaces only a file that this very progress wrote, since one of the
 * same name may be a namesake's, or their own work from another computer. */
char *progress_hand_in(const Progress *progress, const char *folder, GError **error);

/* The one last handed in to by anyone on this login; or NULL, if there is none or it has gone. */
char *last_hand_in_folder(void);
