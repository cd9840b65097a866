/* Saves a file, or says why not in words that a pupil can act on. */
#pragma once

#include "engine/error.h"

enum {
  SECONDS_BETWEEN_TRIES = 3,
};

/* Replaces the file whole or not at all. It keeps its permissions, and a link stays a link. */
bool save_file(const char *path, const void *bytes, size_t length, GError **error);

/* Adds an ending such as ".pdf" if the name lacks it, since Windows and phones go by that. Nobody
 * was asked about replacing a file of the longer name, so a number keeps clear of one. */
char *path_with_ending(const char *path, const char *ending);

/* The path of the file that a symbolic link leads to, or else the same path. */
char *path_past_links(const char *path);
