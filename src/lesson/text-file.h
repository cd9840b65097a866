/* Reads a file that a person wrote. */
#pragma once

#include "engine/error.h"

enum {
  MAX_LESSON_FILE = 1 << 20,
  MAX_EVENT_FILE = 256 << 20,
};

/* The path of the folder's file that has this name in any letter case, whether or not one does. */
char *path_in_any_case(const char *folder, const char *name);

/* Its UTF-8 text, with \n for each line end and no byte-order mark. Errors name the file. */
char *text_file_read(const char *path, size_t most_bytes, GError **error);

/* Changes the text in place, and returns it. */
char *with_plain_line_ends(char *text);
