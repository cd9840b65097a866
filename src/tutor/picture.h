/* What is on the stage, as a picture for other programs. */
#pragma once

#include "play/track.h"

/* The tracks side by side, each as it is now: a .png, .svg or .pdf, by the path's ending. */
bool picture_save(Track *const *tracks, int count, const char *path, GError **error);
