/* Saves a file, or says why not in words that a pupil can act on. */
#pragma once

#include "engine/error.h"

/* Replaces the file whole or not at all. */
bool save_file(const char *path, const void *bytes, size_t length, GError **error);
