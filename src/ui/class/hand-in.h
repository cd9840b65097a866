/* Hand In: says whose work goes where, asking for a name or a folder if it lacks one. */
#pragma once

#include "ui/window.h"

void window_offer_hand_in(Window *window);

bool window_hand_in_to(Window *window, const char *folder, GError **error);
