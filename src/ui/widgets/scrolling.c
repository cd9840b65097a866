#include "ui/widgets/scrolling.h"

#include "ui/widgets/labels.h"
#include "ui/widgets/layout.h"

enum {
  ROOM_BELOW = 24,      /* what is scrolled to */
  TALLEST_MESSAGE = 16, /* in sizes of the text */
};

/* What scrolls needs no height of its own. To ask for one would lay all its text out twice more. */
static void measure_page(GtkWidget *holder, GtkOrientation orientation, int for_size, int *least,
                         int *natural, int *least_baseline, int *natural_baseline)
{
  if (orientation == GTK_ORIENTATION_HORIZONTAL || for_size >= 0)
    measure_column(holder, orientation, for_size, least, natural, least_baseline, natural_baseline);
  else
    *least = *natural = 0;
}

static GtkWidget *scroller_new(GtkWidget *page)
{
  GtkWidget *window = g_object_new(GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER,
                                   "vexpand", TRUE, "overlay-scrolling", FALSE, NULL);
  GtkWidget *viewport =
    g_object_new(GTK_TYPE_VIEWPORT, "child", page, "scroll-to-focus", TRUE, NULL);
  gtk_scrolled_window_set_child(GTK_SCROLLED_WINDOW(window), viewport);
  return window;
}

GtkWidget *scrolling(GtkWidget *child)
{
  return scroller_new(holder_new(child, measure_page));
}

GtkWidget *scrolling_beyond(GtkWidget *child, int height)
{
  GtkWidget *window = scroller_new(child);
  g_object_set(window, "propagate-natural-height", TRUE, "max-content-height", height, NULL);
  return window;
}

void scrollbar_show_if_needed(GtkWidget *scrollbar)
{
  GtkAdjustment *scroll = gtk_scrollbar_get_adjustment(GTK_SCROLLBAR(scrollbar));
  gtk_widget_set_opacity(scrollbar,
                         gtk_adjustment_get_upper(scroll) > gtk_adjustment_get_page_size(scroll));
}

GtkWidget *with_room_for_scrollbar(GtkWidget *window)
{
  GtkWidget *scrollbar = gtk_scrolled_window_get_vscrollbar(GTK_SCROLLED_WINDOW(window));
  g_object_set(window, "vscrollbar-policy", GTK_POLICY_ALWAYS, NULL);
  g_signal_connect_object(gtk_scrollbar_get_adjustment(GTK_SCROLLBAR(scrollbar)), "changed",
                          G_CALLBACK(scrollbar_show_if_needed), scrollbar, G_CONNECT_SWAPPED);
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
  GtkWidget *holder = holder_new(window, measure_scrolled);
  gtk_widget_set_vexpand(holder, FALSE);
  /* A bar that took room would have the text wrapped anew. */
  gtk_scrolled_window_set_overlay_scrolling(GTK_SCROLLED_WINDOW(window), TRUE);
  gtk_widget_add_css_class(window, "message");
  g_object_bind_property(child, "visible", holder, "visible", G_BINDING_SYNC_CREATE);
  return holder;
}

GtkAdjustment *scroll_around(GtkWidget *widget)
{
  return gtk_scrollable_get_vadjustment(
    GTK_SCROLLABLE(gtk_widget_get_ancestor(widget, GTK_TYPE_VIEWPORT)));
}

bool find_in_scroll(GtkWidget *widget, graphene_rect_t *bounds)
{
  GtkWidget *viewport = gtk_widget_get_ancestor(widget, GTK_TYPE_VIEWPORT);
  return gtk_widget_compute_bounds(widget, gtk_viewport_get_child(GTK_VIEWPORT(viewport)), bounds);
}

static void scroll_now(GtkWidget *widget)
{
  graphene_rect_t bounds;
  if (!find_in_scroll(widget, &bounds))
    return;
  GtkAdjustment *scroll = scroll_around(widget);
  double least =
    bounds.origin.y + bounds.size.height + ROOM_BELOW - gtk_adjustment_get_page_size(scroll);
  gtk_adjustment_set_value(scroll,
                           MIN(MAX(gtk_adjustment_get_value(scroll), least), bounds.origin.y));
}

void scroll_into_view(GtkWidget *widget)
{
  after_next_frame(widget, scroll_now);
}
