/* Reads a file that a person wrote. */
#pragma once

#include "engine/error.h"

enum {
  MAX_LESSON_FILE = 1 << 20,
  MAX_EVENT_FILE = 256 << 20,
};

/* Its UTF-8 text, without any byte-order mark. Errors name the file. */
char *text_file_read(const char *path, size_t most_bytes, GError **error);
