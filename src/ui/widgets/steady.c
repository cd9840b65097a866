#include "ui/widgets/steady.h"

#include <adwaita.h>

static gint64 unsettled_until;

G_DECLARE_FINAL_TYPE(SteadyBin, steady_bin, STEADY, BIN, AdwBin)

struct _SteadyBin {
  AdwBin parent;
  guint settler;
};

G_DEFINE_FINAL_TYPE(SteadyBin, steady_bin, ADW_TYPE_BIN)

void steady_expect_changes(void)
{
  unsettled_until = g_get_monotonic_time() + UNSETTLED_MILLISECONDS * G_TIME_SPAN_MILLISECOND;
}

static void settle(void *bin)
{
  STEADY_BIN(bin)->settler = 0;
  gtk_widget_queue_draw(bin);
}

static void snapshot_as_one(GtkWidget *widget, GtkSnapshot *snapshot)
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

static void steady_bin_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
  SteadyBin *self = STEADY_BIN(widget);
  gint64 wait = (unsettled_until - g_get_monotonic_time()) / G_TIME_SPAN_MILLISECOND;
  g_clear_handle_id(&self->settler, g_source_remove);
  if (wait > 0) {
    gtk_widget_snapshot_child(widget, gtk_widget_get_first_child(widget), snapshot);
    self->settler = g_timeout_add_once((guint)wait, settle, self);
  } else {
    snapshot_as_one(widget, snapshot);
  }
}

static void steady_bin_dispose(GObject *object)
{
  g_clear_handle_id(&STEADY_BIN(object)->settler, g_source_remove);
  G_OBJECT_CLASS(steady_bin_parent_class)->dispose(object);
}

static void steady_bin_class_init(SteadyBinClass *class)
{
  G_OBJECT_CLASS(class)->dispose = steady_bin_dispose;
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
