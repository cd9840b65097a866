/* Paints sprites from stamps. A stamp is a picture's bitmap at the size that it is drawn, made
 * once, so that drawing it again is only a copy. */
#pragma once

#include "game/frame.h"

#include <cairo.h>

typedef struct Stamps Stamps;

Stamps *stamps_new(void);
void stamps_free(Stamps *stamps);

/* The sprite is in dots. Its size is whole, and so is its corner unless it is turned. */
void sprite_paint(Stamps *stamps, const Drawn *sprite, cairo_t *cr);
