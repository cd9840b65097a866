/* A game's texts and titles. Each is laid out at one size and then scaled, so it takes up the same
 * part of the stage in a thumbnail, on a projector and on paper. */
#pragma once

#include "draw/shape.h"
#include "draw/typesetter.h"
#include "game/frame.h"

/* The typesetter is from typesetter_new_scalable(). */
Box caption_bounds(Typesetter *typesetter, const Drawn *drawn);
void caption_paint(Typesetter *typesetter, const Drawn *drawn, cairo_t *cr);

/* The same, but smaller if it is a title too wide for the stage. Give it in the stage's units. */
Drawn caption_fitted(Typesetter *typesetter, const Drawn *drawn);
