/* A small picture of a game, a moment after it starts. Any thread may ask for one. */
#pragma once

#include <cairo.h>

/* NULL if the game does not compile, or cannot start. A slow one is shown sooner. */
cairo_surface_t *game_portrait(const char *source);
