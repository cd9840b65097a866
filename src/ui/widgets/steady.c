#include "ui/widgets/steady.h"

#include <adwaita.h>

G_DECLARE_FINAL_TYPE(SteadyBin, steady_bin, STEADY, BIN, AdwBin)

struct _SteadyBin {
  AdwBin parent;
};

G_DEFINE_FINAL_TYPE(SteadyBin, steady_bin, ADW_TYPE_BIN)

static void steady_bin_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
  GtkSnapshot *inner = gtk_snapshot_new();
  gtk_widget_snapshot_child(widget, gtk_widget_get_first_child(widget), inner);
  g_autoptr(GskRenderNode) node = gtk_snapshot_free_to_node(inner);
  if (!node)
    return;

  graphene_rect_t bounds;
  gsk_render_node_get_bounds(node, &bounds);
  graphene_rect_round_extents(&bounds, &bounds);
  cairo_t *cr = gtk_snapshot_append_cairo(snapshot, &bounds);
  gsk_render_node_draw(node, cr);
  cairo_destroy(cr);
}

static void steady_bin_class_init(SteadyBinClass *class)
{
  GTK_WIDGET_CLASS(class)->snapshot = steady_bin_snapshot;
}

static void steady_bin_init(G_GNUC_UNUSED SteadyBin *self)
{
}

GtkWidget *steady(GtkWidget *child)
{
  GtkWidget *bin = g_object_new(steady_bin_get_type(), "child", child, NULL);
  g_object_bind_property(child, "visible", bin, "visible", G_BINDING_SYNC_CREATE);
  return bin;
}

GtkWidget *framed(GtkWidget *content)
{
  GtkWidget *panel =
    g_object_new(ADW_TYPE_BIN, "css-classes", (const char *[]){"panel", NULL}, NULL);
  GtkWidget *overlay = g_object_new(GTK_TYPE_OVERLAY, "child", steady(panel), NULL);
  gtk_overlay_add_overlay(GTK_OVERLAY(overlay), content);
  gtk_overlay_set_measure_overlay(GTK_OVERLAY(overlay), content, TRUE);
  g_object_bind_property(content, "visible", overlay, "visible", G_BINDING_SYNC_CREATE);
  return overlay;
}
