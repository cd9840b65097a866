/* Pupils who share a login each give a name, and so have a folder for their progress. */
#pragma once

#include "engine/error.h"

bool profile_name_is_valid(const char *name, GError **error);

/* "Ana" and "ana" are one pupil, and no name can lead out of the folder. NULL is for no name. */
char *profile_folder(const char *name);

/* Everyone who has given a name on this login. */
GStrv profile_names(void);
