/* One thread draws the games' pictures in turn, so no game can hold up the window. */
#include "ui/browser/games-parts.h"
#include "workshop/portrait.h"

G_DECLARE_FINAL_TYPE(GamePicture, game_picture, REBOTE, GAME_PICTURE, GtkWidget)

struct _GamePicture {
  GtkWidget parent;
  GCancellable *wanted;
  GdkTexture *texture; /* or NULL */
  bool is_broken;
};

G_DEFINE_FINAL_TYPE(GamePicture, game_picture, GTK_TYPE_WIDGET)

static GdkTexture *texture_of(const char *source)
{
  cairo_surface_t *surface = game_portrait(source);
  if (!surface)
    return NULL;
  int height = cairo_image_surface_get_height(surface);
  size_t stride = cairo_image_surface_get_stride(surface);
  g_autoptr(GBytes) bytes =
    g_bytes_new_with_free_func(cairo_image_surface_get_data(surface), height * stride,
                               (GDestroyNotify)cairo_surface_destroy, surface);
  return gdk_memory_texture_new(cairo_image_surface_get_width(surface), height, GDK_MEMORY_DEFAULT,
                                bytes, stride);
}

static void draw_in_thread(void *data, G_GNUC_UNUSED void *unused)
{
  g_autoptr(GTask) task = data;
  const char *source = g_task_get_task_data(task);
  if (!g_task_return_error_if_cancelled(task))
    g_task_return_pointer(task, source ? texture_of(source) : NULL, g_object_unref);
}

static void on_drawn(G_GNUC_UNUSED GObject *none, GAsyncResult *result, void *data)
{
  if (g_task_had_error(G_TASK(result)))
    return;
  GamePicture *self = data;
  self->texture = g_task_propagate_pointer(G_TASK(result), NULL);
  self->is_broken = !self->texture;
  gtk_widget_queue_draw(data);
}

static void game_picture_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
  const GamePicture *self = REBOTE_GAME_PICTURE(widget);
  float width = (float)gtk_widget_get_width(widget), height = (float)gtk_widget_get_height(widget);
  if (self->texture)
    gtk_snapshot_append_texture(snapshot, self->texture, &GRAPHENE_RECT_INIT(0, 0, width, height));
  if (!self->is_broken)
    return;
  g_autoptr(PangoLayout) sign = gtk_widget_create_pango_layout(widget, "{ ? }");
  PangoRectangle size;
  pango_layout_get_pixel_extents(sign, NULL, &size);
  gtk_snapshot_translate(snapshot, &GRAPHENE_POINT_INIT((width - (float)size.width) / 2,
                                                        (height - (float)size.height) / 2));
  gtk_snapshot_append_layout(snapshot, sign, &(GdkRGBA){1, 1, 1, 0.7F});
}

static void game_picture_dispose(GObject *object)
{
  GamePicture *self = REBOTE_GAME_PICTURE(object);
  g_cancellable_cancel(self->wanted);
  g_clear_object(&self->wanted);
  g_clear_object(&self->texture);
  G_OBJECT_CLASS(game_picture_parent_class)->dispose(object);
}

static void game_picture_class_init(GamePictureClass *class)
{
  G_OBJECT_CLASS(class)->dispose = game_picture_dispose;
  GTK_WIDGET_CLASS(class)->snapshot = game_picture_snapshot;
  gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(class), GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void game_picture_init(GamePicture *self)
{
  self->wanted = g_cancellable_new();
}

GtkWidget *game_picture_new(const char *source)
{
  static GThreadPool *painter;
  if (!painter)
    painter = g_thread_pool_new(draw_in_thread, NULL, 1, FALSE, NULL);
  GamePicture *self = g_object_new(game_picture_get_type(), "overflow", GTK_OVERFLOW_HIDDEN,
                                   "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER, NULL);
  GTask *task = g_task_new(NULL, self->wanted, on_drawn, self);
  g_task_set_task_data(task, g_strdup(source), g_free);
  g_thread_pool_push(painter, task, NULL);
  return styled(GTK_WIDGET(self), "game-picture");
}
