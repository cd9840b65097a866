#include "ui/code/code-buffer.h"

#include <adwaita.h>
#include <string.h>

struct _CodeBuffer {
  GtkSourceBuffer parent;
  /* Left out, not made invisible, since GTK loses its place over invisible text. */
  GString *hidden;
};

G_DEFINE_FINAL_TYPE(CodeBuffer, code_buffer, GTK_SOURCE_TYPE_BUFFER)

/* Only the path that the shipped rules have, since no mistake can be on that line. */
const char *without_include(const char *text)
{
  g_autoptr(GRegex) include =
    g_regex_new("^#include \"\\.\\./\\.\\./\\w+\\.h\"\\r?\\n(\\r?\\n)?", 0, 0, NULL);
  g_autoptr(GMatchInfo) match = NULL;
  int end = 0;
  if (g_regex_match(include, text, 0, &match))
    g_match_info_fetch_pos(match, 0, NULL, &end);
  return text + end;
}

static int hidden_lines(const CodeBuffer *buffer)
{
  int count = 0;
  for (const char *letter = buffer->hidden->str; *letter; letter++)
    count += *letter == '\n';
  return count;
}

static char *text_up_to(const GtkTextIter *place)
{
  GtkTextBuffer *buffer = gtk_text_iter_get_buffer(place);
  GtkTextIter start;
  gtk_text_buffer_get_start_iter(buffer, &start);
  g_autofree char *shown = gtk_text_iter_get_text(&start, place);
  return g_strconcat(REBOTE_CODE_BUFFER(buffer)->hidden->str, shown, NULL);
}

char *code_buffer_text(CodeBuffer *buffer)
{
  GtkTextIter end;
  gtk_text_buffer_get_end_iter(GTK_TEXT_BUFFER(buffer), &end);
  return text_up_to(&end);
}

size_t code_buffer_byte_of(const GtkTextIter *place)
{
  g_autofree char *before = text_up_to(place);
  return strlen(before);
}

int code_buffer_line_of(const GtkTextIter *place)
{
  return hidden_lines(REBOTE_CODE_BUFFER(gtk_text_iter_get_buffer(place))) +
         gtk_text_iter_get_line(place) + 1;
}

GtkTextIter code_buffer_at_byte(CodeBuffer *buffer, int byte)
{
  g_autofree char *text = code_buffer_text(buffer);
  int hidden = (int)buffer->hidden->len;
  GtkTextIter place;
  gtk_text_buffer_get_iter_at_offset(GTK_TEXT_BUFFER(buffer), &place,
                                     (int)g_utf8_strlen(text + hidden, MAX(byte - hidden, 0)));
  return place;
}

GtkTextIter code_buffer_at_line(CodeBuffer *buffer, int line)
{
  GtkTextIter place;
  gtk_text_buffer_get_iter_at_line(GTK_TEXT_BUFFER(buffer), &place,
                                   MAX(line - 1 - hidden_lines(buffer), 0));
  return place;
}

GtkTextIter code_buffer_cursor(CodeBuffer *buffer)
{
  GtkTextBuffer *text = GTK_TEXT_BUFFER(buffer);
  GtkTextIter place;
  gtk_text_buffer_get_iter_at_mark(text, &place, gtk_text_buffer_get_insert(text));
  return place;
}

static void replace_between(GtkTextIter *start, GtkTextIter *end, const char *text)
{
  GtkTextBuffer *buffer = gtk_text_iter_get_buffer(start);
  gtk_text_buffer_begin_user_action(buffer);
  gtk_text_buffer_delete(buffer, start, end);
  gtk_text_buffer_insert(buffer, start, text, -1);
  gtk_text_buffer_place_cursor(buffer, start);
  gtk_text_buffer_end_user_action(buffer);
}

void code_buffer_set_text(CodeBuffer *buffer, const char *text)
{
  const char *shown = without_include(text);
  GtkTextIter start;
  GtkTextIter end;
  g_string_append_len(g_string_truncate(buffer->hidden, 0), text, shown - text);
  gtk_text_buffer_get_bounds(GTK_TEXT_BUFFER(buffer), &start, &end);
  replace_between(&start, &end, shown);
  gtk_text_buffer_get_start_iter(GTK_TEXT_BUFFER(buffer), &start);
  gtk_text_buffer_place_cursor(GTK_TEXT_BUFFER(buffer), &start);
}

/* GTK would join a small edit to the typing before it, and undo them together. Deleting and
 * inserting a whole line is an edit that it never joins. */
void code_buffer_replace(CodeBuffer *buffer, Span span, const char *text)
{
  GtkTextIter start = code_buffer_at_byte(buffer, span.start);
  GtkTextIter end = code_buffer_at_byte(buffer, span.end);
  GtkTextIter line_start = start;
  gtk_text_iter_set_line_offset(&line_start, 0);
  g_autofree char *kept = gtk_text_iter_get_text(&line_start, &start);
  g_autofree char *line = g_strconcat(kept, text, NULL);
  replace_between(&line_start, &end, line);
}

void code_buffer_highlight(CodeBuffer *buffer)
{
  GtkSourceLanguageManager *languages = gtk_source_language_manager_get_default();
  gtk_source_buffer_set_language(GTK_SOURCE_BUFFER(buffer),
                                 gtk_source_language_manager_get_language(languages, "c"));
}

static void follow_style(GtkSourceBuffer *buffer)
{
  bool dark = adw_style_manager_get_dark(adw_style_manager_get_default());
  GtkSourceStyleSchemeManager *schemes = gtk_source_style_scheme_manager_get_default();
  gtk_source_buffer_set_style_scheme(
    buffer, gtk_source_style_scheme_manager_get_scheme(schemes, dark ? "Adwaita-dark" : "Adwaita"));
}

/* A long line would otherwise wrap in the middle of "->", as it does after any hyphen. */
static void keep_arrows_whole(GtkTextBuffer *buffer, const GtkTextIter *inserted_end,
                              const char *text, int length)
{
  GtkTextIter start;
  GtkTextIter end = *inserted_end;
  gtk_text_iter_backward_chars(&end, (int)g_utf8_strlen(text, length) + 1);
  while (gtk_text_iter_forward_search(&end, "->", 0, &start, &end, inserted_end))
    gtk_text_buffer_apply_tag_by_name(buffer, "unbroken", &start, &end);
}

static void code_buffer_finalize(GObject *object)
{
  g_string_free(REBOTE_CODE_BUFFER(object)->hidden, TRUE);
  G_OBJECT_CLASS(code_buffer_parent_class)->finalize(object);
}

static void code_buffer_class_init(CodeBufferClass *class)
{
  G_OBJECT_CLASS(class)->finalize = code_buffer_finalize;
}

static void code_buffer_init(CodeBuffer *self)
{
  self->hidden = g_string_new(NULL);
}

CodeBuffer *code_buffer_new(const char *text)
{
  CodeBuffer *self = g_object_new(code_buffer_get_type(), NULL);
  GtkTextBuffer *buffer = GTK_TEXT_BUFFER(self);
  gtk_text_buffer_create_tag(buffer, "unbroken", "allow-breaks", FALSE, NULL);
  g_signal_connect_after(buffer, "insert-text", G_CALLBACK(keep_arrows_whole), NULL);
  follow_style(GTK_SOURCE_BUFFER(self));
  g_signal_connect_object(adw_style_manager_get_default(), "notify::dark", G_CALLBACK(follow_style),
                          self, G_CONNECT_SWAPPED);
  code_buffer_set_text(self, text);
  /* Turning undo off forgets its history. */
  gtk_text_buffer_set_enable_undo(buffer, FALSE);
  gtk_text_buffer_set_enable_undo(buffer, TRUE);
  return self;
}
