/* The games' pictures are drawn backstage, so no game can hold up the window. */
#include "ui/backstage.h"
#include "ui/browser/games-parts.h"
#include "workshop/portrait.h"

G_DECLARE_FINAL_TYPE(GamePicture, game_picture, REBOTE, GAME_PICTURE, GtkWidget)

struct _GamePicture {
  GtkWidget parent;
  GCancellable *wanted;
  cairo_surface_t *portrait; /* or NULL. GTK would convert a texture anew at each painting */
  bool is_broken;
};

G_DEFINE_FINAL_TYPE(GamePicture, game_picture, GTK_TYPE_WIDGET)

static void *portrait_of(void *source)
{
  return source ? game_portrait(source) : NULL;
}

static void on_drawn(void *data, void *portrait)
{
  GamePicture *self = data;
  self->portrait = portrait;
  self->is_broken = !portrait;
  gtk_widget_queue_draw(data);
}

static void paint_to_fit(GtkSnapshot *snapshot, cairo_surface_t *image, float width, float height)
{
  cairo_t *cr = gtk_snapshot_append_cairo(snapshot, &GRAPHENE_RECT_INIT(0, 0, width, height));
  cairo_scale(cr, width / (double)cairo_image_surface_get_width(image),
              height / (double)cairo_image_surface_get_height(image));
  cairo_set_source_surface(cr, image, 0, 0);
  cairo_pattern_set_extend(cairo_get_source(cr), CAIRO_EXTEND_PAD);
  cairo_paint(cr);
  cairo_destroy(cr);
}

static void game_picture_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
  const GamePicture *self = REBOTE_GAME_PICTURE(widget);
  float width = (float)gtk_widget_get_width(widget), height = (float)gtk_widget_get_height(widget);
  if (self->portrait)
    paint_to_fit(snapshot, self->portrait, width, height);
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
  g_clear_pointer(&self->portrait, cairo_surface_destroy);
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
  GamePicture *self = g_object_new(game_picture_get_type(), "overflow", GTK_OVERFLOW_HIDDEN,
                                   "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER, NULL);
  backstage_do((Chore){.work = portrait_of,
                       .data = g_strdup(source),
                       .free_data = g_free,
                       .wanted = self->wanted,
                       .take = on_drawn,
                       .owner = self,
                       .discard = (GDestroyNotify)cairo_surface_destroy});
  return styled(GTK_WIDGET(self), "game-picture");
}
