/* A Frame as a Painting.
 *
 * The bitmap is divided into small squares, each with a hash of the dabs that touch it. Only the
 * squares whose hash has changed are painted again, so a still game costs next to nothing, and a
 * bouncing ball little more. */
#pragma once

#include "draw/canvas.h"
#include "game/frame.h"

/* Covers the stage with the frame that it returns, for the caller to draw in; or gives NULL. */
Frame *canvas_frame(Canvas *canvas);
