#include "ui/editing-aids/find-bar.h"

#include "ui/shortcuts.h"

#include <string.h>

G_DECLARE_FINAL_TYPE(FindBar, find_bar, REBOTE, FIND_BAR, GtkBox)

struct _FindBar {
  GtkBox parent;
  CodeEditor *editor;
  GtkWidget *sought, *replacement, *count, *exact;
  GtkSourceSearchContext *search; /* only while it is open, so that typing pays nothing for it */
};

G_DEFINE_FINAL_TYPE(FindBar, find_bar, GTK_TYPE_BOX)

static GtkTextBuffer *buffer_of(const FindBar *bar)
{
  return GTK_TEXT_BUFFER(code_editor_buffer(bar->editor));
}

static void show_count(FindBar *bar)
{
  GtkTextIter start;
  GtkTextIter end;
  gtk_text_buffer_get_selection_bounds(buffer_of(bar), &start, &end);
  int count = gtk_source_search_context_get_occurrences_count(bar->search);
  int place = gtk_source_search_context_get_occurrence_position(bar->search, &start, &end);
  bool is_empty = !*gtk_editable_get_text(GTK_EDITABLE(bar->sought));
  if (is_empty || count < 0)
    label_set(bar->count, "%s", "");
  else
    label_set(bar->count, "%d/%d", MAX(place, 0), count);
  set_style(bar->sought, "error", !is_empty && count == 0);
}

typedef enum {
  FROM_HERE,
  ONWARD,
  BACKWARD,
} Way;

static void go(FindBar *bar, Way way)
{
  GtkTextIter from;
  GtkTextIter after;
  GtkTextIter start;
  GtkTextIter end;
  gtk_text_buffer_get_selection_bounds(buffer_of(bar), &from, &after);
  if (way == BACKWARD ? gtk_source_search_context_backward(bar->search, &from, &start, &end, NULL)
                      : gtk_source_search_context_forward(
                          bar->search, way == ONWARD ? &after : &from, &start, &end, NULL)) {
    gtk_text_buffer_select_range(buffer_of(bar), &start, &end);
    gtk_text_view_scroll_to_mark(code_editor_view(bar->editor),
                                 gtk_text_buffer_get_insert(buffer_of(bar)), 0, TRUE, 0, 0.4);
  }
  show_count(bar);
}

static void go_onward(FindBar *bar)
{
  go(bar, ONWARD);
}

static void go_backward(FindBar *bar)
{
  go(bar, BACKWARD);
}

static void on_sought_changed(FindBar *bar)
{
  if (!bar->search)
    return;
  gboolean exact = gtk_check_button_get_active(GTK_CHECK_BUTTON(bar->exact));
  g_object_set(gtk_source_search_context_get_settings(bar->search), "wrap-around", TRUE,
               "case-sensitive", exact, "at-word-boundaries", exact, "search-text",
               gtk_editable_get_text(GTK_EDITABLE(bar->sought)), NULL);
  go(bar, FROM_HERE);
}

static void replace_one(FindBar *bar)
{
  GtkTextIter start;
  GtkTextIter end;
  gtk_text_buffer_get_selection_bounds(buffer_of(bar), &start, &end);
  if (gtk_source_search_context_get_occurrence_position(bar->search, &start, &end) > 0)
    code_editor_replace(bar->editor, code_buffer_selection(code_editor_buffer(bar->editor)),
                        gtk_editable_get_text(GTK_EDITABLE(bar->replacement)));
  go(bar, ONWARD);
}

static void replace_all(FindBar *bar)
{
  g_autoptr(Edits) edits = edits_new();
  GtkTextIter start;
  GtkTextIter end;
  gboolean wrapped = FALSE;
  gtk_text_buffer_get_start_iter(buffer_of(bar), &end);
  for (GtkTextIter from = end;
       gtk_source_search_context_forward(bar->search, &from, &start, &end, &wrapped) && !wrapped;
       from = end)
    edits_add(edits, (Span){(int)code_buffer_byte_of(&start), (int)code_buffer_byte_of(&end)}, "%s",
              gtk_editable_get_text(GTK_EDITABLE(bar->replacement)));
  code_editor_apply(bar->editor, edits);
  toast(GTK_WIDGET(bar), _("Replaced: %u"), edits->len);
}

static void put_away(FindBar *bar)
{
  if (bar->search)
    g_signal_handlers_disconnect_by_data(bar->search, bar);
  g_clear_object(&bar->search);
  gtk_widget_set_visible(GTK_WIDGET(bar), FALSE);
}

static void close_bar(FindBar *bar)
{
  gtk_widget_grab_focus(GTK_WIDGET(bar->editor));
  put_away(bar);
}

static gboolean on_escape(G_GNUC_UNUSED GtkWidget *widget, G_GNUC_UNUSED GVariant *arguments,
                          void *data)
{
  FindBar *bar = data;
  if (!bar->search)
    return FALSE;
  close_bar(bar);
  return TRUE;
}

static gboolean on_backward_key(GtkWidget *bar, G_GNUC_UNUSED GVariant *arguments,
                                G_GNUC_UNUSED void *data)
{
  go_backward(REBOTE_FIND_BAR(bar));
  return TRUE;
}

static GtkWidget *icon_button(const char *icon, const char *english, void (*clicked)(FindBar *),
                              FindBar *bar)
{
  GtkWidget *button = explained(button_calling(NULL, G_CALLBACK(clicked), bar), english);
  gtk_button_set_icon_name(GTK_BUTTON(button), icon);
  return styled(button, "flat");
}

static GtkWidget *entry_for(const char *english)
{
  GtkWidget *entry = g_object_new(GTK_TYPE_ENTRY, "width-chars", 4, NULL);
  return widened(named(saying(entry, "placeholder-text", english), english));
}

static void fill(FindBar *bar)
{
  bar->sought = entry_for(N_("Find"));
  bar->replacement = entry_for(N_("Replace with"));
  bar->count = styled(gtk_label_new(NULL), "quiet numeric");
  bar->exact = saying(gtk_check_button_new(), "label", N_("Exact word"));
  gtk_box_append(GTK_BOX(bar),
                 ROW(4, bar->sought, bar->count,
                     icon_button("go-up-symbolic", N_("Find the one before"), go_backward, bar),
                     icon_button("go-down-symbolic", N_("Find the next"), go_onward, bar),
                     icon_button("window-close-symbolic", N_("Stop finding"), close_bar, bar)));
  gtk_box_append(
    GTK_BOX(bar),
    ROW(4, bar->replacement,
        styled(button_calling(N_("Replace"), G_CALLBACK(replace_one), bar), "small"),
        styled(button_calling(N_("All of them"), G_CALLBACK(replace_all), bar), "small"),
        bar->exact));
  g_signal_connect_swapped(bar->sought, "changed", G_CALLBACK(on_sought_changed), bar);
  g_signal_connect_swapped(bar->exact, "toggled", G_CALLBACK(on_sought_changed), bar);
  g_signal_connect_swapped(bar->sought, "activate", G_CALLBACK(go_onward), bar);
  g_signal_connect_swapped(bar->replacement, "activate", G_CALLBACK(replace_one), bar);
}

void find_bar_open(GtkWidget *widget)
{
  FindBar *bar = REBOTE_FIND_BAR(widget);
  CodeBuffer *buffer = code_editor_buffer(bar->editor);
  if (!bar->sought)
    fill(bar);
  g_autofree char *selected =
    span_text(code_buffer_outline(buffer)->text, code_buffer_selection(buffer));
  if (*selected && !strchr(selected, '\n'))
    gtk_editable_set_text(GTK_EDITABLE(bar->sought), selected);
  if (!bar->search) {
    bar->search = gtk_source_search_context_new(GTK_SOURCE_BUFFER(buffer), NULL);
    g_signal_connect_swapped(bar->search, "notify::occurrences-count", G_CALLBACK(show_count), bar);
  }
  gtk_widget_set_visible(widget, TRUE);
  gtk_widget_grab_focus(bar->sought);
  on_sought_changed(bar);
}

static void find_bar_dispose(GObject *object)
{
  put_away(REBOTE_FIND_BAR(object));
  G_OBJECT_CLASS(find_bar_parent_class)->dispose(object);
}

static void find_bar_class_init(FindBarClass *class)
{
  G_OBJECT_CLASS(class)->dispose = find_bar_dispose;
}

static void find_bar_init(G_GNUC_UNUSED FindBar *self)
{
}

GtkWidget *find_bar_new(CodeEditor *editor)
{
  GtkWidget *column = styled(column_of_type(find_bar_get_type(), 4), "find-bar");
  REBOTE_FIND_BAR(column)->editor = editor;
  gtk_widget_set_visible(column, FALSE);
  shortcut_add(GTK_WIDGET(editor), GTK_SHORTCUT_SCOPE_LOCAL, "Escape", on_escape, column);
  shortcut_add(column, GTK_SHORTCUT_SCOPE_LOCAL, "<Shift>Return", on_backward_key, NULL);
  g_signal_connect_object(code_editor_view(editor), "notify::buffer", G_CALLBACK(put_away), column,
                          G_CONNECT_SWAPPED);
  return column;
}
