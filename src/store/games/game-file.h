/* Reads and writes a game's file, which other editors may be using too. */
#pragma once

#include "engine/error.h"

/* With \n for each line end, and no byte-order mark. */
char *game_file_read(const char *path, GError **error);

/* The text as game_file_read() would give it back. */
char *game_text_plain(const char *text);

/* A file that has a byte-order mark, or Windows's line ends, goes on having them. */
bool game_file_write(const char *path, const char *text, GError **error);
