#include "ui/code/source-view.h"

#include "play/words/glossary.h"
#include "ui/shortcuts.h"

#include <string.h>

G_DECLARE_FINAL_TYPE(SourceView, source_view, REBOTE, SOURCE_VIEW, GtkSourceView)

struct _SourceView {
  GtkSourceView parent;
  Play *play;
};

G_DEFINE_FINAL_TYPE(SourceView, source_view, GTK_SOURCE_TYPE_VIEW)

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

static char *meaning_at(const Play *play, const GtkTextIter *place)
{
  g_autofree char *source = buffer_text(gtk_text_iter_get_buffer(place));
  return glossary_explain(&play->piece, &play_first_shown(play)->now, source,
                          buffer_byte_offset(place));
}

static gboolean explain_at_pointer(GtkTextView *view, int x, int y,
                                   G_GNUC_UNUSED gboolean by_keyboard, GtkTooltip *tooltip,
                                   Play *play)
{
  GtkTextIter place;
  gtk_text_view_window_to_buffer_coords(view, GTK_TEXT_WINDOW_WIDGET, x, y, &x, &y);
  if (!gtk_text_view_get_iter_at_position(view, &place, NULL, x, y))
    return FALSE;
  g_autofree char *meaning = meaning_at(play, &place);
  gtk_tooltip_set_text(tooltip, meaning);
  return meaning != NULL;
}

static gboolean explain_at_cursor(GtkWidget *view, G_GNUC_UNUSED GVariant *arguments, void *play)
{
  GtkTextBuffer *buffer = gtk_text_view_get_buffer(GTK_TEXT_VIEW(view));
  GtkTextIter place;
  gtk_text_buffer_get_iter_at_mark(buffer, &place, gtk_text_buffer_get_insert(buffer));
  g_autofree char *meaning = meaning_at(play, &place);
  /* Moving by words leaves the cursor just after a name. */
  if (!meaning && gtk_text_iter_backward_char(&place))
    meaning = meaning_at(play, &place);
  toast(view, "%s", meaning ? meaning : _("Put the cursor on a name first"));
  return TRUE;
}

static void source_view_dispose(GObject *object)
{
  g_clear_object(&REBOTE_SOURCE_VIEW(object)->play);
  G_OBJECT_CLASS(source_view_parent_class)->dispose(object);
}

static void source_view_class_init(SourceViewClass *class)
{
  G_OBJECT_CLASS(class)->dispose = source_view_dispose;
}

static void source_view_init(G_GNUC_UNUSED SourceView *self)
{
}

GtkWidget *source_view_new(Play *play)
{
  GtkWidget *view = g_object_new(source_view_get_type(), "monospace", TRUE, "wrap-mode",
                                 GTK_WRAP_WORD_CHAR, "has-tooltip", TRUE, "left-margin", 8,
                                 "top-margin", 4, "bottom-margin", 8, "indent", -32, NULL);
  REBOTE_SOURCE_VIEW(view)->play = g_object_ref(play);
  g_signal_connect(view, "query-tooltip", G_CALLBACK(explain_at_pointer), play);
  shortcut_add(view, GTK_SHORTCUT_SCOPE_LOCAL, "F2", explain_at_cursor, play);
  return styled(view, "code");
}
