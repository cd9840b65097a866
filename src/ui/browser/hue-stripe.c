/* A bar in a chapter's colour. */
#include "draw/tint.h"
#include "ui/browser/browser.h"

static void paint(G_GNUC_UNUSED GtkDrawingArea *area, cairo_t *cr, G_GNUC_UNUSED int width,
                  G_GNUC_UNUSED int height, void *hue)
{
  Colour colour = hue_accent(GPOINTER_TO_INT(hue));
  cairo_set_source_rgb(cr, colour.red, colour.green, colour.blue);
  cairo_paint(cr);
}

GtkWidget *hue_stripe_new(int hue)
{
  GtkWidget *area = g_object_new(GTK_TYPE_DRAWING_AREA, "content-height", 4, "accessible-role",
                                 GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(area), paint, GINT_TO_POINTER(hue), NULL);
  return area;
}
