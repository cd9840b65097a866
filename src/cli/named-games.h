/* Reads a game from a .c file, or from a page that was exported. */
#pragma once

#include "web/page.h"

/* An array of PageGame. A .c file holds one, whose title is the file's name. */
GArray *named_games_read(const char *path, GError **error);

/* It fails for a page of several games. */
char *game_source_read(const char *path, GError **error);

/* "pong" for "games/pong.c". */
char *title_of_file(const char *path);
