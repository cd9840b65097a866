/* Saves a file, or says why not in words that a pupil can act on. */
#pragma once

#include "engine/error.h"

enum {
  SECONDS_BETWEEN_TRIES = 3,
};

/* Replaces the file whole or not at all. It keeps its permissions, and a link stays a link. */
bool save_file(const char *path, const void *bytes, size_t length, GError **error);

/* The path of the file that a symbolic link leads to, or else the same path. */
char *path_past_links(const char *path);
