#include "ui/code/code-buffer.h"

#include <adwaita.h>
#include <string.h>

enum {
  SHORT_CODE_LINES = 22,
  SHORT_CODE_WIDTH = 44,
  /* In a text of more bytes, colours and arrows are seen to a moment after it is first shown. */
  LONG_TEXT = 8000,
  MOMENT_MILLISECONDS = 60,
};

struct _CodeBuffer {
  GtkSourceBuffer parent;
  /* Left out, not made invisible, since GTK loses its place over invisible text. */
  GString *hidden;
  GString *text; /* these two are NULL from a change until they are next asked for */
  Outline *outline;
  /* The last place that was looked up in the text, since the next is usually near it. */
  int known_byte, known_offset;
  bool is_unannounced, is_mid_action, wants_colours;
  guint dresser;
};

G_DEFINE_FINAL_TYPE(CodeBuffer, code_buffer, GTK_SOURCE_TYPE_BUFFER)

/* Only the path that the shipped rules have, since no mistake can be on that line. */
const char *without_include(const char *text)
{
  static GRegex *include;
  if (!include)
    include = g_regex_new("^#include \"\\.\\./\\.\\./\\w+\\.h\"\\r?\\n(\\r?\\n)?", 0, 0, NULL);
  g_autoptr(GMatchInfo) match = NULL;
  int end = 0;
  if (g_regex_match(include, text, 0, &match))
    g_match_info_fetch_pos(match, 0, NULL, &end);
  return text + end;
}

bool is_short_code(const char *code)
{
  g_auto(GStrv) lines = g_strsplit(code, "\n", -1);
  bool fits = g_strv_length(lines) <= SHORT_CODE_LINES;
  for (char **line = lines; fits && *line; line++)
    fits = g_utf8_strlen(*line, -1) <= SHORT_CODE_WIDTH;
  return fits;
}

static int hidden_lines(const CodeBuffer *buffer)
{
  int count = 0;
  for (const char *letter = buffer->hidden->str; *letter; letter++)
    count += *letter == '\n';
  return count;
}

static void remember_text(CodeBuffer *buffer, GString *text)
{
  buffer->text = text;
  buffer->known_byte = (int)buffer->hidden->len;
  buffer->known_offset = 0;
}

static const GString *whole_text(CodeBuffer *buffer)
{
  if (!buffer->text) {
    GtkTextIter start;
    GtkTextIter end;
    gtk_text_buffer_get_bounds(GTK_TEXT_BUFFER(buffer), &start, &end);
    g_autofree char *shown = gtk_text_iter_get_text(&start, &end);
    remember_text(buffer, g_string_append(g_string_new(buffer->hidden->str), shown));
  }
  return buffer->text;
}

static void forget_text(CodeBuffer *buffer)
{
  if (buffer->text)
    g_string_free(g_steal_pointer(&buffer->text), TRUE);
  g_clear_pointer(&buffer->outline, outline_free);
}

char *code_buffer_text(CodeBuffer *buffer)
{
  return g_strdup(whole_text(buffer)->str);
}

const Outline *code_buffer_outline(CodeBuffer *buffer)
{
  if (!buffer->outline)
    buffer->outline = outline_new(whole_text(buffer)->str);
  return buffer->outline;
}

size_t code_buffer_byte_of(const GtkTextIter *place)
{
  CodeBuffer *buffer = REBOTE_CODE_BUFFER(gtk_text_iter_get_buffer(place));
  const char *text = whole_text(buffer)->str;
  int offset = gtk_text_iter_get_offset(place);
  buffer->known_byte =
    (int)(g_utf8_offset_to_pointer(text + buffer->known_byte, offset - buffer->known_offset) -
          text);
  buffer->known_offset = offset;
  return (size_t)buffer->known_byte;
}

static int offset_of_byte(CodeBuffer *buffer, int byte)
{
  const GString *text = whole_text(buffer);
  byte = CLAMP(byte, (int)buffer->hidden->len, (int)text->len);
  while ((text->str[byte] & 0xC0) == 0x80)
    byte--;
  buffer->known_offset +=
    (int)g_utf8_pointer_to_offset(text->str + buffer->known_byte, text->str + byte);
  buffer->known_byte = byte;
  return buffer->known_offset;
}

static GtkTextIter at_offset(CodeBuffer *buffer, int offset)
{
  GtkTextIter place;
  gtk_text_buffer_get_iter_at_offset(GTK_TEXT_BUFFER(buffer), &place, offset);
  return place;
}

int code_buffer_line_of(const GtkTextIter *place)
{
  return hidden_lines(REBOTE_CODE_BUFFER(gtk_text_iter_get_buffer(place))) +
         gtk_text_iter_get_line(place) + 1;
}

GtkTextIter code_buffer_at_byte(CodeBuffer *buffer, int byte)
{
  return at_offset(buffer, offset_of_byte(buffer, byte));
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

int code_buffer_cursor_byte(CodeBuffer *buffer)
{
  GtkTextIter cursor = code_buffer_cursor(buffer);
  return (int)code_buffer_byte_of(&cursor);
}

Span code_buffer_selection(CodeBuffer *buffer)
{
  GtkTextIter start;
  GtkTextIter end;
  gtk_text_buffer_get_selection_bounds(GTK_TEXT_BUFFER(buffer), &start, &end);
  return (Span){(int)code_buffer_byte_of(&start), (int)code_buffer_byte_of(&end)};
}

static void announce(CodeBuffer *buffer)
{
  bool was_unannounced = buffer->is_unannounced;
  buffer->is_unannounced = false;
  if (was_unannounced)
    g_signal_emit_by_name(buffer, "edited");
}

static void replace_at(CodeBuffer *buffer, Span offsets, const char *text)
{
  GtkTextIter start = at_offset(buffer, offsets.start);
  GtkTextIter end = at_offset(buffer, offsets.end);
  gtk_text_buffer_delete(GTK_TEXT_BUFFER(buffer), &start, &end);
  gtk_text_buffer_insert(GTK_TEXT_BUFFER(buffer), &start, text, -1);
}

void code_buffer_apply(CodeBuffer *buffer, const Edits *edits)
{
  if (edits->len == 0)
    return;
  g_autofree Span *offsets = g_new(Span, edits->len);
  for (guint i = 0; i < edits->len; i++) {
    offsets[i].start = offset_of_byte(buffer, g_array_index(edits, TextEdit, i).span.start);
    offsets[i].end = offset_of_byte(buffer, g_array_index(edits, TextEdit, i).span.end);
  }
  gtk_text_buffer_begin_user_action(GTK_TEXT_BUFFER(buffer));
  for (guint i = edits->len; i-- > 0;)
    replace_at(buffer, offsets[i], g_array_index(edits, TextEdit, i).text);
  /* GTK would join a lone insertion or deletion to the typing beside it, and undo them together. */
  replace_at(buffer, (Span){offsets->start, offsets->start}, " ");
  replace_at(buffer, (Span){offsets->start, offsets->start + 1}, "");
  gtk_text_buffer_end_user_action(GTK_TEXT_BUFFER(buffer));
  announce(buffer);
}

/* Gives the rest of the text. */
static const char *hide_include(CodeBuffer *buffer, const char *text)
{
  const char *shown = without_include(text);
  g_string_append_len(g_string_truncate(buffer->hidden, 0), text, shown - text);
  forget_text(buffer);
  return shown;
}

void code_buffer_set_text(CodeBuffer *buffer, const char *text)
{
  hide_include(buffer, text);
  g_autoptr(Edits) edits = edits_between(whole_text(buffer)->str, text);
  const TextEdit *edit = edits->len > 0 ? &g_array_index(edits, TextEdit, 0) : NULL;
  int cursor = code_buffer_cursor_byte(buffer);
  code_buffer_apply(buffer, edits);
  /* It would otherwise end up after all the new text, which may be the whole of it. */
  if (edit && edit->span.start <= cursor && cursor <= edit->span.end) {
    GtkTextIter start = code_buffer_at_byte(buffer, edit->span.start);
    gtk_text_buffer_place_cursor(GTK_TEXT_BUFFER(buffer), &start);
  }
}

void code_buffer_replace(CodeBuffer *buffer, Span span, const char *text)
{
  g_autoptr(Edits) edits = edits_new();
  edits_add(edits, span, "%s", text);
  code_buffer_apply(buffer, edits);
}

static void on_changed(CodeBuffer *buffer)
{
  forget_text(buffer);
  buffer->is_unannounced = true;
  if (!buffer->is_mid_action)
    announce(buffer);
}

static void begin_action(CodeBuffer *buffer)
{
  buffer->is_mid_action = true;
}

static void end_action(CodeBuffer *buffer)
{
  buffer->is_mid_action = false;
  announce(buffer);
}

void code_buffer_clear_tag(CodeBuffer *buffer, GtkTextTag *tag)
{
  GtkTextIter start = at_offset(buffer, 0);
  while (gtk_text_iter_has_tag(&start, tag) || gtk_text_iter_forward_to_tag_toggle(&start, tag)) {
    GtkTextIter end = start;
    gtk_text_iter_forward_to_tag_toggle(&end, tag);
    gtk_text_buffer_remove_tag(GTK_TEXT_BUFFER(buffer), tag, &start, &end);
    start = end;
  }
}

void code_buffer_highlight(CodeBuffer *buffer)
{
  buffer->wants_colours = true;
  if (buffer->dresser)
    return;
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
  GtkTextTag *tag = gtk_text_tag_table_lookup(gtk_text_buffer_get_tag_table(buffer), "unbroken");
  /* Searching the buffer itself is slow. */
  int offset = gtk_text_iter_get_offset(inserted_end) - (int)g_utf8_strlen(text, length);
  const char *counted = text;
  for (const char *tip = text; (tip = memchr(tip, '>', (size_t)(text + length - tip))); tip++) {
    if (tip > text && tip[-1] != '-')
      continue;
    offset += (int)g_utf8_pointer_to_offset(counted, tip);
    counted = tip;
    GtkTextIter start = at_offset(REBOTE_CODE_BUFFER(buffer), MAX(offset - 1, 0));
    GtkTextIter end = start;
    gtk_text_iter_forward_chars(&end, 2);
    if (gtk_text_iter_get_char(&start) == '-')
      gtk_text_buffer_apply_tag(buffer, tag, &start, &end);
  }
}

static void dress(void *data)
{
  CodeBuffer *self = data;
  self->dresser = 0;
  g_autofree char *text = g_strdup(whole_text(self)->str + self->hidden->len);
  GtkTextIter end = at_offset(self, -1);
  keep_arrows_whole(GTK_TEXT_BUFFER(self), &end, text, (int)strlen(text));
  if (self->wants_colours)
    code_buffer_highlight(self);
}

static void code_buffer_finalize(GObject *object)
{
  g_clear_handle_id(&REBOTE_CODE_BUFFER(object)->dresser, g_source_remove);
  forget_text(REBOTE_CODE_BUFFER(object));
  g_string_free(REBOTE_CODE_BUFFER(object)->hidden, TRUE);
  G_OBJECT_CLASS(code_buffer_parent_class)->finalize(object);
}

static void code_buffer_class_init(CodeBufferClass *class)
{
  G_OBJECT_CLASS(class)->finalize = code_buffer_finalize;
  g_signal_new("edited", G_TYPE_FROM_CLASS(class), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
               G_TYPE_NONE, 0);
}

static void code_buffer_init(CodeBuffer *self)
{
  static const char *const actions[][2] = {
    {"begin-user-action", "end-user-action"}, {"undo", "undo"}, {"redo", "redo"}};
  self->hidden = g_string_new(NULL);
  g_signal_connect(self, "changed", G_CALLBACK(on_changed), NULL);
  for (size_t i = 0; i < G_N_ELEMENTS(actions); i++) {
    g_signal_connect(self, actions[i][0], G_CALLBACK(begin_action), NULL);
    g_signal_connect_after(self, actions[i][1], G_CALLBACK(end_action), NULL);
  }
}

CodeBuffer *code_buffer_new(const char *text)
{
  CodeBuffer *self = g_object_new(code_buffer_get_type(), NULL);
  GtkTextBuffer *buffer = GTK_TEXT_BUFFER(self);
  gtk_text_buffer_create_tag(buffer, "unbroken", "allow-breaks", FALSE, NULL);
  follow_style(GTK_SOURCE_BUFFER(self));
  g_signal_connect_object(adw_style_manager_get_default(), "notify::dark", G_CALLBACK(follow_style),
                          self, G_CONNECT_SWAPPED);
  gtk_text_buffer_begin_irreversible_action(buffer);
  GtkTextIter start = at_offset(self, 0);
  gtk_text_buffer_insert(buffer, &start, hide_include(self, text), -1);
  gtk_text_buffer_end_irreversible_action(buffer);
  start = at_offset(self, 0);
  gtk_text_buffer_place_cursor(buffer, &start);
  remember_text(self, g_string_new(text));
  if (strlen(text) > LONG_TEXT)
    self->dresser = g_timeout_add_once(MOMENT_MILLISECONDS, dress, self);
  else
    dress(self);
  g_signal_connect_after(buffer, "insert-text", G_CALLBACK(keep_arrows_whole), NULL);
  return self;
}
