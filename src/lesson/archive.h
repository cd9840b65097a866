/* A lesson as one zip file. */
#pragma once

#include "lesson/lesson.h"

enum {
  MAX_UNPACKED_BYTES = 32 << 20,
  MAX_ZIP_ENTRIES = 10000,
};

bool name_is_zip(const char *name);

/* Its own files and the pictures that it shows, in a folder with its id. */
GBytes *lesson_zipped(const Lesson *lesson, GError **error);

/* Unpacks a lesson's files, and nothing else, into `empty_folder`, and reads the lesson from there.
 * The zip may come from a stranger: nothing is written outside, and no link is made. */
Lesson *lesson_load_zip(const char *zip, const char *empty_folder, GError **error);

/* Deletes a folder that was unpacked into, with all that is in it. */
void unpacked_remove(const char *folder);
