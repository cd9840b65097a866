/* Gathers what changed in a frame into a few large boxes.
 *
 * GTK works out what to repaint by itself, but once that comes to over 30 rectangles it gives up
 * and repaints everything. Invisible nodes over these boxes make the small changes merge. */
#pragma once

#include "draw/shape.h"

#include <gtk/gtk.h>

enum {
  MAX_DAMAGE_BOXES = 6,
};

typedef struct {
  graphene_rect_t boxes[MAX_DAMAGE_BOXES];
  int count;
} Damage;

static inline graphene_rect_t box_to_rect(Box box)
{
  return GRAPHENE_RECT_INIT((float)box.x, (float)box.y, (float)box.width, (float)box.height);
}

void damage_add(Damage *damage, Box box);
void damage_merge(Damage *damage, const Damage *more);

/* To go before the shapes' own nodes. */
GskRenderNode *damage_node_new(const Damage *damage);
