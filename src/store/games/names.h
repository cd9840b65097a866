/* A game may be called anything, and its file's name is one that every system takes. */
#pragma once

#include "engine/error.h"

enum {
  LONGEST_GAME_NAME = 40,
};

bool game_name_is_valid(const char *name, GError **error);

/* The nearest valid name, ending in the number if that is over 1. */
char *game_name_numbered(const char *name, int number);

/* The same for any two names that Windows or macOS would take for one file. */
char *game_name_key(const char *name);

/* Any name, with what some system would refuse in it written as %2F and its like. */
char *portable_file_name(const char *name, const char *ending);

char *game_file_name(const char *name);
char *game_name_of(const char *path);
bool is_game_file_name(const char *file);
