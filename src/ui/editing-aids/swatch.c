#include "ui/editing-aids/swatch.h"

#include "draw/palette.h"
#include "ui/widgets/widgets.h"

#include <adwaita.h>

G_DECLARE_FINAL_TYPE(Swatch, swatch, REBOTE, SWATCH, AdwBin)

struct _Swatch {
  AdwBin parent;
  guint32 colour;
};

G_DEFINE_FINAL_TYPE(Swatch, swatch, ADW_TYPE_BIN)

GdkRGBA rgba_of(guint32 colour)
{
  Colour paint = colour_of_hex(colour);
  return (GdkRGBA){paint.red, paint.green, paint.blue, 1};
}

GdkRGBA ink_on(guint32 colour)
{
  GdkRGBA paint = rgba_of(colour);
  return rgba_of(0.3 * paint.red + 0.6 * paint.green + 0.1 * paint.blue > 0.5 ? 0x000000
                                                                              : 0xFFFFFF);
}

void swatch_draw(GtkSnapshot *snapshot, const graphene_rect_t *box, guint32 colour)
{
  GdkRGBA paint = rgba_of(colour);
  graphene_rect_t inside;
  graphene_rect_inset_r(box, 1, 1, &inside);
  gtk_snapshot_append_color(snapshot, &(GdkRGBA){0.55F, 0.55F, 0.55F, 1}, box);
  gtk_snapshot_append_color(snapshot, &paint, &inside);
}

static void swatch_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
  swatch_draw(
    snapshot,
    &GRAPHENE_RECT_INIT(0, 0, gtk_widget_get_width(widget), gtk_widget_get_height(widget)),
    REBOTE_SWATCH(widget)->colour);
  GTK_WIDGET_CLASS(swatch_parent_class)->snapshot(widget, snapshot);
}

static void swatch_class_init(SwatchClass *class)
{
  GTK_WIDGET_CLASS(class)->snapshot = swatch_snapshot;
}

static void swatch_init(G_GNUC_UNUSED Swatch *self)
{
}

GtkWidget *swatch_new(guint32 colour, char letter)
{
  GtkWidget *label =
    styled(gtk_label_new((char[]){letter, '\0'}), ink_on(colour).red > 0 ? "on-dark" : "on-light");
  Swatch *swatch = g_object_new(swatch_get_type(), "child", label, NULL);
  swatch->colour = colour;
  return styled(GTK_WIDGET(swatch), "swatch");
}
