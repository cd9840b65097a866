#include "ui/code/code-editor.h"

#include "ui/code/completion.h"
#include "ui/code/source-scroller.h"

enum {
  /* Long enough not to complain about every half-typed word. */
  TYPING_PAUSE_MILLISECONDS = 300,
};

struct _CodeEditor {
  AdwBin parent;
  GtkTextView *view;
  guint timer;
  bool updating;
};

G_DEFINE_FINAL_TYPE(CodeEditor, code_editor, ADW_TYPE_BIN)

static gboolean on_typing_paused(void *data)
{
  CodeEditor *editor = data;
  editor->timer = 0;
  g_signal_emit_by_name(editor, "paused");
  return G_SOURCE_REMOVE;
}

static void on_typed(CodeEditor *editor, GtkTextBuffer *buffer)
{
  if (editor->updating)
    return;
  g_autofree char *text = buffer_text(buffer);
  g_signal_emit_by_name(editor, "typed", text);
  g_clear_handle_id(&editor->timer, g_source_remove);
  editor->timer = g_timeout_add(TYPING_PAUSE_MILLISECONDS, on_typing_paused, editor);
}

GtkTextBuffer *code_buffer_new(const char *text)
{
  GtkTextBuffer *buffer = GTK_TEXT_BUFFER(source_buffer_new());
  highlight_as_c(buffer);
  gtk_text_buffer_create_tag(buffer, "fault", "paragraph-background", "rgba(224,27,36,0.18)",
                             "underline", PANGO_UNDERLINE_ERROR, NULL);
  gtk_text_buffer_begin_irreversible_action(buffer);
  gtk_text_buffer_set_text(buffer, text, -1);
  gtk_text_buffer_end_irreversible_action(buffer);
  GtkTextIter start;
  gtk_text_buffer_get_iter_at_line(buffer, &start, 2);
  gtk_text_buffer_place_cursor(buffer, &start);
  return buffer;
}

void code_editor_show(CodeEditor *editor, GtkTextBuffer *buffer)
{
  GtkTextBuffer *last = gtk_text_view_get_buffer(editor->view);
  if (last == buffer)
    return;
  g_signal_handlers_disconnect_by_data(last, editor);
  g_signal_connect_object(buffer, "changed", G_CALLBACK(on_typed), editor, G_CONNECT_SWAPPED);

  /* A completion keeps marks in its buffer, even while hidden. Blocking it is what ends it. */
  GtkSourceCompletion *completion = gtk_source_view_get_completion(GTK_SOURCE_VIEW(editor->view));
  gtk_source_completion_block_interactive(completion);
  gtk_text_view_set_buffer(editor->view, buffer);
  gtk_source_completion_unblock_interactive(completion);
}

void code_editor_set_text(CodeEditor *editor, const char *text)
{
  GtkTextBuffer *buffer = gtk_text_view_get_buffer(editor->view);
  g_autofree char *old = buffer_text(buffer);
  if (g_str_equal(old, text))
    return;
  GtkTextIter start;
  GtkTextIter end;
  editor->updating = true;
  gtk_text_buffer_begin_user_action(buffer);
  gtk_text_buffer_get_bounds(buffer, &start, &end);
  gtk_text_buffer_delete(buffer, &start, &end);
  gtk_text_buffer_insert(buffer, &start, text, -1);
  gtk_text_buffer_end_user_action(buffer);
  editor->updating = false;
}

void code_editor_mark_fault(CodeEditor *editor, int line)
{
  GtkTextBuffer *buffer = gtk_text_view_get_buffer(editor->view);
  GtkTextIter start;
  GtkTextIter end;
  gtk_text_buffer_get_bounds(buffer, &start, &end);
  gtk_text_buffer_remove_tag_by_name(buffer, "fault", &start, &end);
  if (line <= 0)
    return;
  gtk_text_buffer_get_iter_at_line(buffer, &start, line - 1);
  gtk_text_buffer_get_iter_at_line(buffer, &end, line);
  gtk_text_buffer_apply_tag_by_name(buffer, "fault", &start, &end);
}

static gboolean code_editor_grab_focus(GtkWidget *widget)
{
  return gtk_widget_grab_focus(GTK_WIDGET(REBOTE_CODE_EDITOR(widget)->view));
}

/* The line numbers and their gutter hold on to the view, so left to itself it is never freed. */
static void let_go_of_view(GtkTextView *view)
{
  GtkSourceGutter *gutter = gtk_source_view_get_gutter(GTK_SOURCE_VIEW(view), GTK_TEXT_WINDOW_LEFT);
  for (GtkWidget *child; (child = gtk_widget_get_first_child(GTK_WIDGET(gutter)));)
    gtk_source_gutter_remove(gutter, GTK_SOURCE_GUTTER_RENDERER(child));
  g_object_run_dispose(G_OBJECT(view));
  g_object_unref(view);
}

static void code_editor_dispose(GObject *object)
{
  CodeEditor *editor = REBOTE_CODE_EDITOR(object);
  g_clear_handle_id(&editor->timer, g_source_remove);
  G_OBJECT_CLASS(code_editor_parent_class)->dispose(object);
  g_clear_pointer(&editor->view, let_go_of_view);
}

static void code_editor_class_init(CodeEditorClass *class)
{
  G_OBJECT_CLASS(class)->dispose = code_editor_dispose;
  GTK_WIDGET_CLASS(class)->grab_focus = code_editor_grab_focus;
  g_signal_new("typed", G_TYPE_FROM_CLASS(class), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
               G_TYPE_NONE, 1, G_TYPE_STRING);
  g_signal_new("paused", G_TYPE_FROM_CLASS(class), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
               G_TYPE_NONE, 0);
}

static void code_editor_init(G_GNUC_UNUSED CodeEditor *self)
{
}

GtkWidget *code_editor_new(Play *play)
{
  GtkWidget *view = named(source_view_new(play), N_("Your code"));
  /* Tab leaves the editor, as it leaves everything else; new lines indent themselves. */
  g_object_set(view, "show-line-numbers", TRUE, "auto-indent", TRUE, "indent-width", 2,
               "insert-spaces-instead-of-tabs", TRUE, "smart-backspace", TRUE, "accepts-tab", FALSE,
               "indent-on-tab", FALSE, NULL);
  GtkSourceCompletion *completion = gtk_source_view_get_completion(GTK_SOURCE_VIEW(view));
  g_autoptr(GtkSourceCompletionProvider) provider = completion_new(play);
  g_object_set(completion, "show-icons", FALSE, NULL);
  gtk_source_completion_add_provider(completion, provider);

  CodeEditor *editor =
    g_object_new(code_editor_get_type(), "child", source_scroller_new(view), NULL);
  editor->view = g_object_ref(GTK_TEXT_VIEW(view));
  return GTK_WIDGET(editor);
}
