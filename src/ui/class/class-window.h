/* The class's place in the window. Nothing of it is made until a class is first opened. */
#pragma once

#include "ui/window.h"

/* With NULL, this computer's profiles. */
bool window_open_class(Window *window, const char *folder, GError **error);

/* The page itself says how that went, which may be later. */
bool window_save_class(Window *window, const char *path, GError **error);

bool window_shows_class(const Window *window);

/* Hand In too. */
void window_add_class_actions(Window *window);
