#include "ui/widgets/canvas-view.h"

#include "platform/display/memory.h"
#include "ui/widgets/damage.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/painting-node.h"

#include <string.h>

enum {
  CORNER = 12,
  /* So many frames in a row, each repainting so many pixels, are a game that scrolls or teems. */
  BUSY_FRAMES = 10,
  BUSY_PIXELS = 200 * 200,
};

/* One layer of the canvas: its shapes, a node for each, and one node that holds those. */
typedef struct {
  GArray *shapes;
  GPtrArray *nodes;
  GskRenderNode *whole;
} Layer;

struct _CanvasView {
  GtkWidget parent;
  Surface surface;
  CanvasDraw draw;
  void *data;
  Canvas *canvas;
  GArray *layers;
  Damage unpainted; /* it may be drawn several times before GTK next paints it */
  GskRenderNode *damage, *corners;
  double scale; /* the one that it was drawn for */
  int busy_frames;
  bool stale; /* it changed while it could not be seen */
};

G_DEFINE_FINAL_TYPE(CanvasView, canvas_view, GTK_TYPE_WIDGET)

static GskRenderNode *node_for(const Shape *shape, Damage *damage)
{
  if (shape->kind == SHAPE_PAINTING)
    return painting_node_new(shape, painting_update(shape, damage));
  graphene_rect_t bounds = box_to_rect(shape->bounds);
  Colour colour = shape->colour;
  /* A shape that is only keeping its place in the layer must not cause a repaint by moving. */
  if (colour.alpha == 0)
    bounds = GRAPHENE_RECT_INIT(0, 0, 0, 0);
  if (shape_is_plain_box(shape))
    return gsk_color_node_new(&(GdkRGBA){colour.red, colour.green, colour.blue, colour.alpha},
                              &bounds);

  GskRenderNode *node = gsk_cairo_node_new(&bounds);
  cairo_t *cr = gsk_cairo_node_get_draw_context(node);
  shape_paint(shape, cr);
  cairo_destroy(cr);
  return node;
}

static void damage_if_seen(Damage *damage, const Shape *shape)
{
  if (shape->colour.alpha > 0)
    damage_add(damage, shape->bounds);
}

/* Only the Cairo renderer reads a painting's bitmap again when the node is the same. */
static bool node_still_serves(CanvasView *self, const Shape *shape, Damage *damage)
{
  if (shape->kind != SHAPE_PAINTING)
    return true;
  painting_update(shape, damage);
  GskRenderer *renderer = gtk_native_get_renderer(gtk_widget_get_native(GTK_WIDGET(self)));
  return damage->count == 0 || GSK_IS_CAIRO_RENDERER(renderer);
}

/* Says whether the layer has other nodes now. */
static bool update_layer(CanvasView *self, Layer *layer, const Shape *shapes, guint count,
                         Damage *damage)
{
  bool changed = count != layer->shapes->len || !layer->whole;
  g_ptr_array_set_size(layer->nodes, (int)MIN(count, layer->nodes->len));
  g_array_set_size(layer->shapes, count);
  for (guint i = 0; i < count; i++) {
    /* The canvas zeroes a shape before filling it in, so even its padding can be compared. */
    void *known = &g_array_index(layer->shapes, Shape, i);
    if (i < layer->nodes->len && memcmp(known, (const void *)&shapes[i], sizeof(Shape)) == 0 &&
        node_still_serves(self, &shapes[i], damage))
      continue;
    damage_if_seen(damage, known);
    damage_if_seen(damage, &shapes[i]);
    memcpy(known, &shapes[i], sizeof(Shape));
    if (i < layer->nodes->len)
      g_ptr_array_remove_index(layer->nodes, i);
    g_ptr_array_insert(layer->nodes, (int)i, node_for(&shapes[i], damage));
    changed = true;
  }
  if (changed) {
    g_clear_pointer(&layer->whole, gsk_render_node_unref);
    layer->whole = gsk_container_node_new((GskRenderNode **)layer->nodes->pdata, count);
  }
  return changed;
}

static void layer_clear(void *data)
{
  Layer *layer = data;
  g_array_unref(layer->shapes);
  g_ptr_array_unref(layer->nodes);
  g_clear_pointer(&layer->whole, gsk_render_node_unref);
}

static void notice_if_busy(CanvasView *self, const Damage *damage)
{
  float pixels = 0;
  for (int i = 0; i < damage->count; i++)
    pixels += graphene_rect_get_area(&damage->boxes[i]);
  self->busy_frames = pixels > BUSY_PIXELS ? self->busy_frames + 1 : 0;
  if (self->busy_frames == BUSY_FRAMES)
    memory_keep_frame_buffers(gtk_native_get_surface(gtk_widget_get_native(GTK_WIDGET(self))));
}

static bool update_layers(CanvasView *self)
{
  const GArray *all = canvas_shapes(self->canvas);
  const Shape *shapes = (const Shape *)all->data;
  Damage damage = {0};
  bool changed = false;
  guint first = 0;
  for (guint number = 0; first < all->len || number < self->layers->len; number++) {
    if (number == self->layers->len) {
      Layer empty = {.shapes = g_array_new(FALSE, TRUE, sizeof(Shape)),
                     .nodes =
                       g_ptr_array_new_with_free_func((GDestroyNotify)gsk_render_node_unref)};
      g_array_append_val(self->layers, empty);
    }
    guint end = first;
    while (end < all->len && shapes[end].layer == (int)number)
      end++;
    changed |= update_layer(self, &g_array_index(self->layers, Layer, number),
                            end > first ? shapes + first : NULL, end - first, &damage);
    first = end;
  }
  changed |= damage.count > 0;
  if (changed) {
    damage_merge(&self->unpainted, &damage);
    g_clear_pointer(&self->damage, gsk_render_node_unref);
    self->damage = damage_node_new(&self->unpainted);
    notice_if_busy(self, &damage);
  }
  return changed;
}

/* Screen dots to a pixel. Since GTK 4.12 it may be a fraction, such as 1.25. */
static double device_scale_of(GtkWidget *widget)
{
  double scale = gtk_widget_get_scale_factor(widget);
  GdkSurface *surface = gtk_native_get_surface(gtk_widget_get_native(widget));
  if (g_object_class_find_property(G_OBJECT_GET_CLASS(surface), "scale"))
    g_object_get(surface, "scale", &scale, NULL);
  return scale;
}

/* At such a scale a widget may start partway through a dot, and then boxes that touch would show
 * a seam. This is the way from its corner to the nearest dot's. */
static graphene_point_t way_to_whole_dot(GtkWidget *widget, double scale)
{
  GtkNative *native = gtk_widget_get_native(widget);
  Point frame;
  Point corner;
  gtk_native_get_surface_transform(native, &frame.x, &frame.y);
  gtk_widget_translate_coordinates(widget, GTK_WIDGET(native), frame.x, frame.y, &corner.x,
                                   &corner.y);
  return GRAPHENE_POINT_INIT((float)(on_whole_dot(corner.x, scale) - corner.x),
                             (float)(on_whole_dot(corner.y, scale) - corner.y));
}

static Medium medium_of(CanvasView *self)
{
  AdwStyleManager *style = adw_style_manager_get_default();
  bool dark = self->surface == SURFACE_STAGE || adw_style_manager_get_dark(style);
  Theme night = adw_style_manager_get_high_contrast(style) ? THEME_CONTRAST : THEME_NIGHT;
  return (Medium){.theme = dark ? night : THEME_PAPER,
                  .device_scale = self->scale,
                  .still = !adw_get_enable_animations(GTK_WIDGET(self)),
                  .text_size = 0.95 * text_size_of(GTK_WIDGET(self))};
}

static bool redraw(CanvasView *self)
{
  GtkWidget *widget = GTK_WIDGET(self);
  self->scale = device_scale_of(widget);
  Box window = {0, 0, on_whole_dot(gtk_widget_get_width(widget), self->scale),
                on_whole_dot(gtk_widget_get_height(widget), self->scale)};
  self->stale = false;
  canvas_clear(self->canvas, medium_of(self));
  if (window.width > 0 && window.height > 0)
    self->draw(self->canvas, window, self->data);
  return update_layers(self);
}

void canvas_view_refresh(GtkWidget *widget)
{
  CanvasView *self = CANVAS_VIEW(widget);
  self->stale |= !gtk_widget_get_mapped(widget);
  if (self->stale || redraw(self))
    gtk_widget_queue_draw(widget);
}

void canvas_view_refresh_later(GtkWidget *widget)
{
  CANVAS_VIEW(widget)->stale = true;
  gtk_widget_queue_draw(widget);
}

/* A rounded clip would send all that is under it down Cairo's slow path at every frame. So the
 * corners are painted over instead, in the widget's CSS colour, which is the window's. */
static GskRenderNode *cover_corners(GtkWidget *widget)
{
  GdkRGBA colour;
  gtk_style_context_get_color(gtk_widget_get_style_context(widget), &colour);
  GskRenderNode *covers[4];
  for (int i = 0; i < 4; i++) {
    bool right = i % 2;
    bool bottom = i / 2;
    Box box = {right ? gtk_widget_get_width(widget) - CORNER : 0,
               bottom ? gtk_widget_get_height(widget) - CORNER : 0, CORNER, CORNER};
    graphene_rect_t bounds = box_to_rect(box);
    /* A little over the edge, which may lie partway through a dot. */
    graphene_rect_inset(&bounds, -1, -1);
    covers[i] = gsk_cairo_node_new(&bounds);
    cairo_t *cr = gsk_cairo_node_get_draw_context(covers[i]);
    cairo_rectangle(cr, box.x - 2 * CORNER, box.y - 2 * CORNER, 5 * CORNER, 5 * CORNER);
    cairo_new_sub_path(cr);
    cairo_arc_negative(cr, box.x + !right * CORNER, box.y + !bottom * CORNER, CORNER, 2 * PI, 0);
    gdk_cairo_set_source_rgba(cr, &colour);
    cairo_fill(cr);
    cairo_destroy(cr);
  }
  GskRenderNode *all = gsk_container_node_new(covers, 4);
  for (int i = 0; i < 4; i++)
    gsk_render_node_unref(covers[i]);
  return all;
}

static void canvas_view_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
  CanvasView *self = CANVAS_VIEW(widget);
  if (self->stale || self->scale != device_scale_of(widget))
    redraw(self);
  self->unpainted.count = 0;
  graphene_point_t shift = way_to_whole_dot(widget, self->scale);
  gtk_snapshot_save(snapshot);
  gtk_snapshot_translate(snapshot, &shift);
  if (self->damage)
    gtk_snapshot_append_node(snapshot, self->damage);
  for (guint i = 0; i < self->layers->len; i++)
    gtk_snapshot_append_node(snapshot, g_array_index(self->layers, Layer, i).whole);
  if (self->surface == SURFACE_STAGE && !self->corners)
    self->corners = cover_corners(widget);
  if (self->corners)
    gtk_snapshot_append_node(snapshot, self->corners);
  gtk_snapshot_restore(snapshot);
}

static void outdate(CanvasView *self)
{
  g_clear_pointer(&self->corners, gsk_render_node_unref);
  canvas_view_refresh_later(GTK_WIDGET(self));
}

static void canvas_view_size_allocate(GtkWidget *widget, G_GNUC_UNUSED int width,
                                      G_GNUC_UNUSED int height, G_GNUC_UNUSED int baseline)
{
  outdate(CANVAS_VIEW(widget));
}

static void canvas_view_css_changed(GtkWidget *widget, GtkCssStyleChange *change)
{
  GTK_WIDGET_CLASS(canvas_view_parent_class)->css_changed(widget, change);
  outdate(CANVAS_VIEW(widget));
}

static void canvas_view_finalize(GObject *object)
{
  CanvasView *self = CANVAS_VIEW(object);
  g_array_unref(self->layers);
  g_clear_pointer(&self->damage, gsk_render_node_unref);
  g_clear_pointer(&self->corners, gsk_render_node_unref);
  canvas_free(self->canvas);
  G_OBJECT_CLASS(canvas_view_parent_class)->finalize(object);
}

static void canvas_view_class_init(CanvasViewClass *class)
{
  G_OBJECT_CLASS(class)->finalize = canvas_view_finalize;
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  widget_class->snapshot = canvas_view_snapshot;
  widget_class->size_allocate = canvas_view_size_allocate;
  widget_class->css_changed = canvas_view_css_changed;
  gtk_widget_class_set_css_name(widget_class, "canvas");
  gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void canvas_view_init(CanvasView *self)
{
  self->canvas = canvas_new();
  self->layers = g_array_new(FALSE, FALSE, sizeof(Layer));
  g_array_set_clear_func(self->layers, layer_clear);
  self->stale = true;
  g_signal_connect(self, "notify::scale-factor", G_CALLBACK(outdate), NULL);
  g_signal_connect_object(adw_style_manager_get_default(), "notify", G_CALLBACK(outdate), self,
                          G_CONNECT_SWAPPED);
}

GtkWidget *canvas_view_new(Surface surface, CanvasDraw draw, void *data)
{
  CanvasView *self = g_object_new(CANVAS_TYPE_VIEW, NULL);
  self->surface = surface;
  self->draw = draw;
  self->data = data;
  return GTK_WIDGET(self);
}
