/* Scrolls a view of code. */
#include "ui/code/code-pane.h"

typedef struct {
  GtkAdjustment *text, *shown;
  GtkWidget *scrollbar;
  guint idle;
  bool updating;
} Scroller;

static gboolean update_scrollbar(void *data)
{
  Scroller *self = data;
  double upper = gtk_adjustment_get_upper(self->text);
  double page = gtk_adjustment_get_page_size(self->text);
  self->idle = 0;
  self->updating = true;
  gtk_adjustment_configure(self->shown, gtk_adjustment_get_value(self->text), 0, upper, 16, page,
                           page);
  self->updating = false;
  gtk_widget_set_opacity(self->scrollbar, upper > page);
  return G_SOURCE_REMOVE;
}

static void on_text_scrolled(Scroller *self)
{
  if (!self->idle)
    self->idle = g_idle_add(update_scrollbar, self);
}

static void on_scrollbar_moved(Scroller *self)
{
  if (!self->updating)
    gtk_adjustment_set_value(self->text, gtk_adjustment_get_value(self->shown));
}

static void stop_following(Scroller *self)
{
  g_signal_handlers_disconnect_by_data(self->text, self);
  g_clear_handle_id(&self->idle, g_source_remove);
  g_clear_object(&self->text);
}

/* A text view only learns its height while it is being painted, which is too late for a scrollbar
 * tied straight to it: GTK warns, and skips it. So this one follows a moment later. */
GtkWidget *source_scroller_new(GtkWidget *view)
{
  GtkWidget *window =
    g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", view, "vexpand", TRUE, "hscrollbar-policy",
                 GTK_POLICY_EXTERNAL, "vscrollbar-policy", GTK_POLICY_EXTERNAL, NULL);
  GtkWidget *scrollbar = gtk_scrollbar_new(GTK_ORIENTATION_VERTICAL, NULL);
  GtkWidget *row = ROW(0, widened(window), scrollbar);
  Scroller *self = STATE_OF(scrollbar, Scroller);
  *self = (Scroller){
    .text = g_object_ref(gtk_scrolled_window_get_vadjustment(GTK_SCROLLED_WINDOW(window))),
    .shown = gtk_scrollbar_get_adjustment(GTK_SCROLLBAR(scrollbar)),
    .scrollbar = scrollbar};
  g_signal_connect_swapped(self->text, "changed", G_CALLBACK(on_text_scrolled), self);
  g_signal_connect_swapped(self->text, "value-changed", G_CALLBACK(on_text_scrolled), self);
  g_signal_connect_swapped(self->shown, "value-changed", G_CALLBACK(on_scrollbar_moved), self);
  g_signal_connect_swapped(scrollbar, "destroy", G_CALLBACK(stop_following), self);
  return row;
}
