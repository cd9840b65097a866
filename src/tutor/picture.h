/* What is on the stage, as a picture for other programs. */
#pragma once

#include "play/track.h"

/* Draws the tracks side by side, each as it is now. */
void picture_draw(Track *const *tracks, int count, Theme theme, Box box, cairo_t *cr);

/* A .png, .svg or .pdf, by the path's ending. */
bool picture_save(Track *const *tracks, int count, const char *path, GError **error);
