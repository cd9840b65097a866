#include "ui/widgets/painting-node.h"

/* Cairo copies, from each node, the smallest box round all that is damaged in it. With one large
 * node, two paddles would have the whole court copied. */
enum {
  PANEL = 240,
};

cairo_surface_t *painting_update(const Shape *shape, Damage *damage)
{
  Painting *painting = shape->painting.of;
  double dot = 1 / shape->painting.device_scale;
  cairo_region_t *changed = cairo_region_create();
  cairo_surface_t *bitmap = painting->kind->update(painting, changed);
  for (int i = 0; i < cairo_region_num_rectangles(changed); i++) {
    cairo_rectangle_int_t dots;
    cairo_region_get_rectangle(changed, i, &dots);
    damage_add(damage, (Box){shape->bounds.x + dots.x * dot, shape->bounds.y + dots.y * dot,
                             dots.width * dot, dots.height * dot});
  }
  cairo_region_destroy(changed);
  return bitmap;
}

/* A second surface on the same memory. A node that was given the bitmap itself would take a copy
 * as soon as that was painted on. */
static cairo_surface_t *window_onto(cairo_surface_t *bitmap)
{
  static const cairo_user_data_key_t key;
  cairo_surface_t *window = cairo_image_surface_create_for_data(
    cairo_image_surface_get_data(bitmap), cairo_image_surface_get_format(bitmap),
    cairo_image_surface_get_width(bitmap), cairo_image_surface_get_height(bitmap),
    cairo_image_surface_get_stride(bitmap));
  cairo_surface_set_user_data(window, &key, cairo_surface_reference(bitmap),
                              (cairo_destroy_func_t)cairo_surface_destroy);
  return window;
}

static GskRenderNode *panel_new(const Shape *shape, cairo_surface_t *source, graphene_rect_t panel)
{
  graphene_rect_t bounds = box_to_rect(shape->bounds);
  graphene_rect_intersection(&bounds, &panel, &bounds);
  GskRenderNode *node = gsk_cairo_node_new(&bounds);
  cairo_t *cr = gsk_cairo_node_get_draw_context(node);
  cairo_set_source_surface(cr, source, shape->bounds.x, shape->bounds.y);
  cairo_pattern_set_filter(cairo_get_source(cr), CAIRO_FILTER_NEAREST);
  cairo_paint(cr);
  cairo_destroy(cr);
  return node;
}

GskRenderNode *painting_node_new(const Shape *shape, cairo_surface_t *bitmap)
{
  Box all = shape->bounds;
  cairo_surface_t *source = window_onto(bitmap);
  cairo_surface_set_device_scale(source, shape->painting.device_scale,
                                 shape->painting.device_scale);
  g_autoptr(GPtrArray) panels =
    g_ptr_array_new_with_free_func((GDestroyNotify)gsk_render_node_unref);
  for (int y = (int)all.y / PANEL * PANEL; y < all.y + all.height; y += PANEL)
    for (int x = (int)all.x / PANEL * PANEL; x < all.x + all.width; x += PANEL)
      g_ptr_array_add(panels, panel_new(shape, source, box_to_rect((Box){x, y, PANEL, PANEL})));

  /* Cairo's recording does not keep its source alive, but takes a copy when that is freed. */
  static const cairo_user_data_key_t key;
  for (guint i = 0; i < panels->len; i++)
    cairo_surface_set_user_data(gsk_cairo_node_get_surface(panels->pdata[i]), &key,
                                cairo_surface_reference(source),
                                (cairo_destroy_func_t)cairo_surface_destroy);
  cairo_surface_destroy(source);
  return gsk_container_node_new((GskRenderNode **)panels->pdata, panels->len);
}
