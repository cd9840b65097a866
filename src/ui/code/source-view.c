/* Shows C, and says what a name in it means. */
#include "tutor/words/glossary.h"
#include "ui/code/code-pane.h"
#include "ui/shortcuts.h"

#include <string.h>

static void follow_style(GtkSourceBuffer *buffer)
{
  bool dark = adw_style_manager_get_dark(adw_style_manager_get_default());
  GtkSourceStyleSchemeManager *schemes = gtk_source_style_scheme_manager_get_default();
  gtk_source_buffer_set_style_scheme(
    buffer, gtk_source_style_scheme_manager_get_scheme(schemes, dark ? "Adwaita-dark" : "Adwaita"));
}

void highlight_as_c(GtkTextBuffer *buffer)
{
  GtkSourceLanguageManager *languages = gtk_source_language_manager_get_default();
  gtk_source_buffer_set_language(GTK_SOURCE_BUFFER(buffer),
                                 gtk_source_language_manager_get_language(languages, "c"));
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

GtkSourceBuffer *source_buffer_new(void)
{
  GtkSourceBuffer *buffer = gtk_source_buffer_new(NULL);
  gtk_text_buffer_create_tag(GTK_TEXT_BUFFER(buffer), "unbroken", "allow-breaks", FALSE, NULL);
  g_signal_connect_after(buffer, "insert-text", G_CALLBACK(keep_arrows_whole), NULL);
  follow_style(buffer);
  g_signal_connect_object(adw_style_manager_get_default(), "notify::dark", G_CALLBACK(follow_style),
                          buffer, G_CONNECT_SWAPPED);
  return buffer;
}

char *buffer_text(GtkTextBuffer *buffer)
{
  GtkTextIter start;
  GtkTextIter end;
  gtk_text_buffer_get_bounds(buffer, &start, &end);
  return gtk_text_buffer_get_text(buffer, &start, &end, TRUE);
}

size_t buffer_byte_offset(const GtkTextIter *place)
{
  GtkTextIter start;
  gtk_text_buffer_get_start_iter(gtk_text_iter_get_buffer(place), &start);
  g_autofree char *before = gtk_text_iter_get_text(&start, place);
  return strlen(before);
}

static char *meaning_at(const Tutor *tutor, const GtkTextIter *place)
{
  g_autofree char *source = buffer_text(gtk_text_iter_get_buffer(place));
  return glossary_explain(tutor->lesson, &tutor_first_shown(tutor)->now, source,
                          buffer_byte_offset(place));
}

static gboolean explain_at_pointer(GtkTextView *view, int x, int y,
                                   G_GNUC_UNUSED gboolean by_keyboard, GtkTooltip *tooltip,
                                   Tutor *tutor)
{
  GtkTextIter place;
  gtk_text_view_window_to_buffer_coords(view, GTK_TEXT_WINDOW_WIDGET, x, y, &x, &y);
  if (!gtk_text_view_get_iter_at_position(view, &place, NULL, x, y))
    return FALSE;
  g_autofree char *meaning = meaning_at(tutor, &place);
  gtk_tooltip_set_text(tooltip, meaning);
  return meaning != NULL;
}

static gboolean explain_at_cursor(GtkWidget *view, G_GNUC_UNUSED GVariant *arguments, void *tutor)
{
  GtkTextBuffer *buffer = gtk_text_view_get_buffer(GTK_TEXT_VIEW(view));
  GtkTextIter place;
  gtk_text_buffer_get_iter_at_mark(buffer, &place, gtk_text_buffer_get_insert(buffer));
  g_autofree char *meaning = meaning_at(tutor, &place);
  /* Moving by words leaves the cursor just after a name. */
  if (!meaning && gtk_text_iter_backward_char(&place))
    meaning = meaning_at(tutor, &place);
  toast(view, "%s", meaning ? meaning : _("Put the cursor on a name first"));
  return TRUE;
}

GtkWidget *source_view_new(Tutor *tutor)
{
  GtkWidget *view = g_object_new(GTK_SOURCE_TYPE_VIEW, "monospace", TRUE, "wrap-mode",
                                 GTK_WRAP_WORD_CHAR, "has-tooltip", TRUE, "left-margin", 8,
                                 "top-margin", 4, "bottom-margin", 8, "indent", -32, NULL);
  g_signal_connect(view, "query-tooltip", G_CALLBACK(explain_at_pointer), tutor);
  shortcut_add(view, GTK_SHORTCUT_SCOPE_LOCAL, "F2", explain_at_cursor, tutor);
  return styled(view, "code");
}
