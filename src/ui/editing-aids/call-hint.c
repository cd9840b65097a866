#include "ui/editing-aids/call-hint.h"

#include "ui/code/source-view.h"
#include "workshop/writing/suggestions.h"

enum {
  LONGEST_LINE = 70
};

G_DECLARE_FINAL_TYPE(HintPlate, hint_plate, REBOTE, HINT_PLATE, AdwBin)

struct _HintPlate {
  AdwBin parent;
  CodeEditor *editor;
  GtkWidget *label;
  int line; /* that is being typed on */
};

G_DEFINE_FINAL_TYPE(HintPlate, hint_plate, ADW_TYPE_BIN)

static void hide(HintPlate *self)
{
  gtk_widget_set_visible(GTK_WIDGET(self), FALSE);
}

static void update(HintPlate *self)
{
  CodeBuffer *buffer = code_editor_buffer(self->editor);
  g_auto(CallHint) hint = {0};
  if (!plays_a_game(code_editor_play(self->editor)) ||
      !call_hint_at(code_buffer_outline(buffer), code_buffer_cursor_byte(buffer), &hint)) {
    hide(self);
    return;
  }
  g_autofree char *before = span_text(hint.form, (Span){0, hint.argument.start});
  g_autofree char *argument = span_text(hint.form, hint.argument);
  g_autofree char *markup =
    g_markup_printf_escaped("<tt>%s<b><u>%s</u></b>%s</tt>\n%s", before, argument,
                            hint.form + hint.argument.end, hint.meaning);
  if (!g_str_equal(markup, gtk_label_get_label(GTK_LABEL(self->label))))
    gtk_label_set_markup(GTK_LABEL(self->label), markup);
  GtkTextIter cursor = code_buffer_cursor(buffer);
  self->line = gtk_text_iter_get_line(&cursor);
  gtk_widget_set_visible(GTK_WIDGET(self), TRUE);
}

static void on_cursor_moved(HintPlate *self, GtkTextIter *place, GtkTextMark *mark)
{
  if (!gtk_widget_get_visible(GTK_WIDGET(self)) ||
      mark != gtk_text_buffer_get_insert(gtk_text_iter_get_buffer(place)))
    return;
  if (gtk_text_iter_get_line(place) == self->line)
    update(self);
  else
    hide(self);
}

static void on_typed(HintPlate *self)
{
  CodeBuffer *buffer = code_editor_buffer(self->editor);
  g_signal_handlers_disconnect_by_data(buffer, self);
  g_signal_connect_object(buffer, "mark-set", G_CALLBACK(on_cursor_moved), self, G_CONNECT_SWAPPED);
  if (gtk_widget_is_focus(GTK_WIDGET(code_editor_view(self->editor))))
    update(self);
}

/* Above the line, since the list of names goes below it. */
static gboolean place_plate(HintPlate *self, GtkWidget *plate, GdkRectangle *box)
{
  GtkTextView *view = code_editor_view(self->editor);
  GtkTextIter cursor = code_buffer_cursor(code_editor_buffer(self->editor));
  int top = 0;
  int line_height = 0;
  gtk_text_view_get_line_yrange(view, &cursor, &top, &line_height);
  gtk_text_view_buffer_to_window_coords(view, GTK_TEXT_WINDOW_WIDGET, 0, top, &box->x, &top);
  gtk_widget_measure(plate, GTK_ORIENTATION_HORIZONTAL, -1, NULL, &box->width, NULL, NULL);
  box->width = MIN(box->width, gtk_widget_get_width(GTK_WIDGET(view)) - box->x);
  gtk_widget_measure(plate, GTK_ORIENTATION_VERTICAL, box->width, NULL, &box->height, NULL, NULL);
  box->y = top >= box->height ? top - box->height : top + line_height;
  return TRUE;
}

static void hint_plate_class_init(G_GNUC_UNUSED HintPlateClass *class)
{
}

static void hint_plate_init(G_GNUC_UNUSED HintPlate *self)
{
}

GtkWidget *with_call_hint(CodeEditor *editor, GtkWidget *scroller)
{
  GtkWidget *label = paragraph("call-hint");
  gtk_label_set_max_width_chars(GTK_LABEL(label), LONGEST_LINE);
  HintPlate *self = g_object_new(hint_plate_get_type(), "child", label, "can-target", FALSE,
                                 "visible", FALSE, NULL);
  self->editor = editor;
  self->label = label;
  GtkWidget *overlay = g_object_new(GTK_TYPE_OVERLAY, "child", scroller, NULL);
  gtk_overlay_add_overlay(GTK_OVERLAY(overlay), GTK_WIDGET(self));
  g_signal_connect_object(overlay, "get-child-position", G_CALLBACK(place_plate), self,
                          G_CONNECT_SWAPPED);
  g_signal_connect_object(editor, "typed", G_CALLBACK(on_typed), self, G_CONNECT_SWAPPED);
  GtkTextView *view = code_editor_view(editor);
  g_signal_connect_object(view, "notify::has-focus", G_CALLBACK(hide), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(view, "notify::buffer", G_CALLBACK(hide), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(view)), "value-changed",
                          G_CALLBACK(gtk_widget_queue_allocate), overlay, G_CONNECT_SWAPPED);
  return overlay;
}
