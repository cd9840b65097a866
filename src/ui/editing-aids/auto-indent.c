#include "ui/editing-aids/auto-indent.h"

#include "workshop/writing/tidy.h"

/* What the present key or command has done to the buffer. */
typedef struct {
  int insertions;
  char letter; /* that the last one put in, if it put in only one */
} Typing;

static void on_action_begun(Typing *typing)
{
  *typing = (Typing){0};
}

static void on_inserted(Typing *typing, G_GNUC_UNUSED GtkTextIter *place, const char *text,
                        int length)
{
  typing->insertions++;
  typing->letter = (char)(length == 1 ? text[0] : 0);
}

/* Still in time to be undone with the key itself. */
static void on_action_ending(Typing *typing, CodeBuffer *buffer)
{
  bool is_brace = typing->letter == '{' || typing->letter == '}';
  if (typing->insertions != 1 || (!is_brace && typing->letter != '\n'))
    return;
  const Outline *outline = code_buffer_outline(buffer);
  int cursor = code_buffer_cursor_byte(buffer);
  if (is_brace && indentation_of_line(outline->text, cursor).end != cursor - 1)
    return;
  g_autoptr(Edits) edits = indent_line(outline, cursor);
  if (edits->len == 0)
    return;
  const TextEdit *edit = &g_array_index(edits, TextEdit, 0);
  GtkTextIter start = code_buffer_at_byte(buffer, edit->span.start);
  GtkTextIter end = code_buffer_at_byte(buffer, edit->span.end);
  gtk_text_buffer_delete(GTK_TEXT_BUFFER(buffer), &start, &end);
  gtk_text_buffer_insert(GTK_TEXT_BUFFER(buffer), &start, edit->text, -1);
}

void auto_indent_add(CodeBuffer *buffer)
{
  if (g_object_get_data(G_OBJECT(buffer), "typing"))
    return;
  Typing *typing = g_new0(Typing, 1);
  g_object_set_data_full(G_OBJECT(buffer), "typing", typing, g_free);
  g_signal_connect_swapped(buffer, "begin-user-action", G_CALLBACK(on_action_begun), typing);
  g_signal_connect_swapped(buffer, "insert-text", G_CALLBACK(on_inserted), typing);
  g_signal_connect_swapped(buffer, "end-user-action", G_CALLBACK(on_action_ending), typing);
}
