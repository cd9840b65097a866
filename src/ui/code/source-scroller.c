#include "ui/code/source-scroller.h"

G_DECLARE_FINAL_TYPE(SourceScroller, source_scroller, REBOTE, SOURCE_SCROLLER, GtkBox)

struct _SourceScroller {
  GtkBox parent;
  GtkAdjustment *text, *shown;
  GtkWidget *scrollbar;
  guint idle;
  bool updating;
};

G_DEFINE_FINAL_TYPE(SourceScroller, source_scroller, GTK_TYPE_BOX)

static gboolean update_scrollbar(void *data)
{
  SourceScroller *self = data;
  double upper = gtk_adjustment_get_upper(self->text);
  double page = gtk_adjustment_get_page_size(self->text);
  self->idle = 0;
  self->updating = true;
  gtk_adjustment_configure(self->shown, gtk_adjustment_get_value(self->text), 0, upper, 16, page,
                           page);
  self->updating = false;
  scrollbar_show_if_needed(self->scrollbar);
  return G_SOURCE_REMOVE;
}

static void on_text_scrolled(SourceScroller *self)
{
  if (!self->idle)
    self->idle = g_idle_add(update_scrollbar, self);
}

static void on_scrollbar_moved(SourceScroller *self)
{
  if (!self->updating)
    gtk_adjustment_set_value(self->text, gtk_adjustment_get_value(self->shown));
}

static void source_scroller_dispose(GObject *object)
{
  /* Last, since the text can scroll as its view is taken apart. */
  G_OBJECT_CLASS(source_scroller_parent_class)->dispose(object);
  g_clear_handle_id(&REBOTE_SOURCE_SCROLLER(object)->idle, g_source_remove);
}

static void source_scroller_class_init(SourceScrollerClass *class)
{
  G_OBJECT_CLASS(class)->dispose = source_scroller_dispose;
}

static void source_scroller_init(G_GNUC_UNUSED SourceScroller *self)
{
}

/* A text view only learns its height while it is being painted, which is too late for a scrollbar
 * tied straight to it: GTK warns, and skips it. So this one follows a moment later. */
GtkWidget *source_scroller_new(GtkWidget *view)
{
  GtkWidget *window =
    g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", view, "vexpand", TRUE, "hscrollbar-policy",
                 GTK_POLICY_EXTERNAL, "vscrollbar-policy", GTK_POLICY_EXTERNAL, NULL);
  GtkWidget *scrollbar = gtk_scrollbar_new(GTK_ORIENTATION_VERTICAL, NULL);
  GtkWidget *row = row_of_type(source_scroller_get_type(), 0);
  gtk_box_append(GTK_BOX(row), widened(window));
  gtk_box_append(GTK_BOX(row), scrollbar);
  SourceScroller *self = REBOTE_SOURCE_SCROLLER(row);
  self->text = gtk_scrolled_window_get_vadjustment(GTK_SCROLLED_WINDOW(window));
  self->shown = gtk_scrollbar_get_adjustment(GTK_SCROLLBAR(scrollbar));
  self->scrollbar = scrollbar;
  g_signal_connect_object(self->text, "changed", G_CALLBACK(on_text_scrolled), self,
                          G_CONNECT_SWAPPED);
  g_signal_connect_object(self->text, "value-changed", G_CALLBACK(on_text_scrolled), self,
                          G_CONNECT_SWAPPED);
  g_signal_connect_swapped(self->shown, "value-changed", G_CALLBACK(on_scrollbar_moved), self);
  return row;
}
