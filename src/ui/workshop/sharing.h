/* Share: the open game as one web page, and what to do with it. */
#pragma once

#include "ui/window.h"

/* If it cannot be, the user is told why. */
bool window_can_share(Window *window);

bool window_share_game(Window *window, const char *path, GError **error);
