/* Draws a scene's cheers. Each splash is worked out from its age alone. */
#pragma once

#include "draw/view.h"
#include "engine/cheers.h"

/* In a layer of their own. On a still canvas they appear and go, but nothing flies. */
void splashes_draw(Canvas *canvas, const Moment *moment, const Cheers *cheers);

/* How high a banner hops just now, from 0 to 1, after a win. */
double splash_hop(const Canvas *canvas, const Moment *moment, const Cheers *cheers);
