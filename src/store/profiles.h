/* Pupils who share a login each give a name, and so have a folder for their progress. */
#pragma once

#include "engine/error.h"

bool profile_name_is_valid(const char *name, GError **error);

/* With no space around it, and one between its words. */
char *profile_name_tidied(const char *name);

/* Letter case, spacing, invisible characters and the shapes of apostrophes and hyphens do not make
 * another pupil. Accents do. NULL is for no name, here and below. */
bool profile_names_match(const char *one, const char *other);

/* No name can lead out of the folder. */
char *profile_folder(const char *name);

/* Other folders of the same pupil, from when spacing or an apostrophe told names apart. */
GStrv profile_twin_folders(const char *name);

/* Everyone who has given a name on this login, once each. */
GStrv profile_names(void);

/* The folder of every profile, with that of no name first. */
GStrv profile_folders(void);
