/* Saves the run on show, whether a step's or a game's, and opens one that was saved. */
#pragma once

#include "ui/window.h"

/* These two only begin the work, and the user is told how it went. */
bool window_save_table(Window *window, const char *path, GError **error);
bool window_save_replay(Window *window, const char *path, GError **error);

bool window_open_replay(Window *window, const char *path, GError **error);
