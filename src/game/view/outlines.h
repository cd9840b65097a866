/* Where a drawn thing lies, for painting it and for pointing at it. */
#pragma once

#include "draw/shape.h"
#include "draw/typesetter.h"
#include "game/frame.h"

/* The upright box that holds all its paint. The typesetter is from typesetter_new_scalable(). */
Box drawn_outline(Typesetter *typesetter, const Drawn *drawn);

/* What its trail follows: its middle, or the point by which a text was placed. */
Point drawn_middle(const Drawn *drawn);

/* How many of a frame's first things can be painted without holding up the window for more than a
 * blink. It depends on the frame alone, so it is the same at every size and on every machine. */
guint frame_affordable(const Frame *frame);

/* Whether any of it could be on the stage. It is quick, since it lays out no text. */
bool drawn_may_show(const Drawn *drawn);

/* The index of the front one of the game's own things within `slack` of a place; or -1. */
int frame_find_at(Typesetter *typesetter, const Frame *frame, Point place, double slack);

/* The camera of the thing that is nearest to this place in the world. A game may use several, so
 * it is only a guess at the one through which that place is seen. */
Point frame_camera_at(const Frame *frame, Point place);
