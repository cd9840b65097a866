#include "ui/widgets/damage.h"

/* Pixels that are cheaper to repaint for nothing than to keep apart. */
static const float WASTE_ALLOWED = 1500;

static void add_rect(Damage *damage, graphene_rect_t rect)
{
  int best = -1;
  float least_waste = damage->count < MAX_DAMAGE_BOXES ? WASTE_ALLOWED : G_MAXFLOAT;
  for (int i = 0; i < damage->count; i++) {
    graphene_rect_t both;
    graphene_rect_union(&damage->boxes[i], &rect, &both);
    float waste = graphene_rect_get_area(&both) - graphene_rect_get_area(&damage->boxes[i]) -
                  graphene_rect_get_area(&rect);
    if (waste < least_waste) {
      least_waste = waste;
      best = i;
    }
  }
  if (best < 0)
    damage->boxes[damage->count++] = rect;
  else
    graphene_rect_union(&damage->boxes[best], &rect, &damage->boxes[best]);
}

void damage_add(Damage *damage, Box box)
{
  add_rect(damage, box_to_rect(box));
}

void damage_merge(Damage *damage, const Damage *more)
{
  for (int i = 0; i < more->count; i++)
    add_rect(damage, more->boxes[i]);
}

GskRenderNode *damage_node_new(const Damage *damage)
{
  GskRenderNode *nodes[MAX_DAMAGE_BOXES];
  for (int i = 0; i < damage->count; i++)
    nodes[i] = gsk_cairo_node_new(&damage->boxes[i]);
  GskRenderNode *all = gsk_container_node_new(nodes, (guint)damage->count);
  for (int i = 0; i < damage->count; i++)
    gsk_render_node_unref(nodes[i]);
  return all;
}
