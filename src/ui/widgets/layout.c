#include "ui/widgets/layout.h"

#include "ui/widgets/labels.h"

#include <adwaita.h>

enum {
  ROOM_BELOW = 24,      /* what is scrolled to */
  TALLEST_MESSAGE = 16, /* in sizes of the text */
};

GtkWidget *box_of(GtkOrientation orientation, int spacing, GtkWidget *const *children)
{
  GtkWidget *box = gtk_box_new(orientation, spacing);
  for (; *children; children++)
    gtk_box_append(GTK_BOX(box), *children);
  return box;
}

GtkWidget *column_of_type(GType type, int spacing)
{
  return g_object_new(type, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", spacing, NULL);
}

GtkWidget *row_of_type(GType type, int spacing)
{
  return g_object_new(type, "spacing", spacing, NULL);
}

void box_clear(GtkWidget *box)
{
  for (GtkWidget *child; (child = gtk_widget_get_first_child(box));)
    gtk_box_remove(GTK_BOX(box), child);
  /* Filled again while it is hidden, it would keep the size of what it held before. */
  gtk_widget_queue_resize(box);
}

GtkWidget *widened(GtkWidget *widget)
{
  gtk_widget_set_hexpand(widget, TRUE);
  return widget;
}

GtkWidget *centred(GtkWidget *widget)
{
  gtk_widget_set_valign(widget, GTK_ALIGN_CENTER);
  return widget;
}

static GtkSizeRequestMode height_follows_width(G_GNUC_UNUSED GtkWidget *holder)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void measure_column(GtkWidget *holder, GtkOrientation orientation, int for_size, int *least,
                           int *natural, G_GNUC_UNUSED int *least_baseline,
                           G_GNUC_UNUSED int *natural_baseline)
{
  gtk_widget_measure(gtk_widget_get_first_child(holder), orientation,
                     orientation == GTK_ORIENTATION_VERTICAL ? for_size : -1, least, natural, NULL,
                     NULL);
}

static void allocate_column(GtkWidget *holder, int width, int height, G_GNUC_UNUSED int baseline)
{
  gtk_widget_allocate(gtk_widget_get_first_child(holder), width, height, -1, NULL);
}

GtkWidget *beside_others(GtkWidget *column)
{
  GtkWidget *holder = g_object_new(ADW_TYPE_BIN, "child", column, NULL);
  gtk_widget_set_layout_manager(
    holder, gtk_custom_layout_new(height_follows_width, measure_column, allocate_column));
  return holder;
}

static void limit_width(GtkWidget *clamp, void *ems)
{
  int most = (int)(GPOINTER_TO_INT(ems) * text_size_of(clamp));
  g_object_set(clamp, "maximum-size", most, "tightening-threshold", most, NULL);
}

GtkWidget *no_wider_than(GtkWidget *page, int ems)
{
  GtkWidget *clamp = g_object_new(ADW_TYPE_CLAMP, "child", page, NULL);
  g_signal_connect(clamp, "map", G_CALLBACK(limit_width), GINT_TO_POINTER(ems));
  return clamp;
}

GtkWidget *scrolling(GtkWidget *child)
{
  GtkWidget *window = g_object_new(GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER,
                                   "vexpand", TRUE, "overlay-scrolling", FALSE, NULL);
  GtkWidget *viewport =
    g_object_new(GTK_TYPE_VIEWPORT, "child", child, "scroll-to-focus", TRUE, NULL);
  gtk_scrolled_window_set_child(GTK_SCROLLED_WINDOW(window), viewport);
  return window;
}

/* A scrolled window asks its child how tall it is without saying how wide, so ask it here. */
static void measure_scrolled(GtkWidget *holder, GtkOrientation orientation, int for_size,
                             int *least, int *natural, int *least_baseline, int *natural_baseline)
{
  measure_column(holder, orientation, for_size, least, natural, least_baseline, natural_baseline);
  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    return;
  GtkWidget *viewport =
    gtk_scrolled_window_get_child(GTK_SCROLLED_WINDOW(gtk_widget_get_first_child(holder)));
  gtk_widget_measure(gtk_viewport_get_child(GTK_VIEWPORT(viewport)), orientation, for_size, NULL,
                     natural, NULL, NULL);
  *natural = CLAMP(*natural, *least, MAX(*least, (int)(TALLEST_MESSAGE * text_size_of(holder))));
}

GtkWidget *scrolling_if_it_must(GtkWidget *child)
{
  GtkWidget *window = scrolling(child);
  GtkWidget *holder = g_object_new(ADW_TYPE_BIN, "child", window, "vexpand", FALSE, NULL);
  /* A bar that took room would have the text wrapped anew. */
  gtk_scrolled_window_set_overlay_scrolling(GTK_SCROLLED_WINDOW(window), TRUE);
  gtk_widget_add_css_class(window, "message");
  gtk_widget_set_layout_manager(
    holder, gtk_custom_layout_new(height_follows_width, measure_scrolled, allocate_column));
  g_object_bind_property(child, "visible", holder, "visible", G_BINDING_SYNC_CREATE);
  return holder;
}

typedef struct {
  GWeakRef widget; /* so that it cannot outlive its window, and the tutor that it shows */
  void (*call)(GtkWidget *widget);
} Errand;

static void run_errand(void *data)
{
  g_autofree Errand *errand = data;
  g_autoptr(GtkWidget) widget = g_weak_ref_get(&errand->widget);
  g_weak_ref_clear(&errand->widget);
  if (widget && gtk_widget_get_mapped(widget))
    errand->call(widget);
}

static gboolean send_on_errand(GtkWidget *widget, G_GNUC_UNUSED GdkFrameClock *clock, void *call)
{
  Errand *errand = g_new(Errand, 1);
  errand->call = call;
  g_weak_ref_init(&errand->widget, widget);
  g_idle_add_once(run_errand, errand);
  return G_SOURCE_REMOVE;
}

void after_next_frame(GtkWidget *widget, void (*call)(GtkWidget *widget))
{
  gtk_widget_add_tick_callback(widget, send_on_errand, call, NULL);
}

static void scroll_now(GtkWidget *widget)
{
  GtkWidget *viewport = gtk_widget_get_ancestor(widget, GTK_TYPE_VIEWPORT);
  graphene_rect_t bounds;
  if (!gtk_widget_compute_bounds(widget, gtk_viewport_get_child(GTK_VIEWPORT(viewport)), &bounds))
    return;
  GtkAdjustment *scroll = gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(viewport));
  double least =
    bounds.origin.y + bounds.size.height + ROOM_BELOW - gtk_adjustment_get_page_size(scroll);
  gtk_adjustment_set_value(scroll,
                           MIN(MAX(gtk_adjustment_get_value(scroll), least), bounds.origin.y));
}

void scroll_into_view(GtkWidget *widget)
{
  after_next_frame(widget, scroll_now);
}
