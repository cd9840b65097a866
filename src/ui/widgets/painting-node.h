/* Shows a Painting without copying it.
 *
 * GTK's textures cannot change, and its Cairo renderer copies the whole of one to paint any part.
 * So this node reads the painting's own bitmap, and it is the Damage that has GTK read it again. */
#pragma once

#include "ui/widgets/damage.h"

/* Brings the bitmap of a SHAPE_PAINTING up to date, and returns it. */
cairo_surface_t *painting_update(const Shape *shape, Damage *damage);

GskRenderNode *painting_node_new(const Shape *shape, cairo_surface_t *bitmap);
