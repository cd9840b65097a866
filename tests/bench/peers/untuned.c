/* Linked into Rebote in place of platform/display/memory.c and ui/widgets/damage.c, to show what
 * they save. */
#include "platform/display/memory.h"
#include "ui/widgets/damage.h"

void memory_keep_small(void)
{
}

void memory_keep_frame_buffers(G_GNUC_UNUSED GdkSurface *surface)
{
}

void damage_add(G_GNUC_UNUSED Damage *damage, G_GNUC_UNUSED Box box)
{
}

void damage_merge(G_GNUC_UNUSED Damage *damage, G_GNUC_UNUSED const Damage *more)
{
}

GskRenderNode *damage_node_new(G_GNUC_UNUSED const Damage *damage)
{
  return gsk_container_node_new(NULL, 0);
}
