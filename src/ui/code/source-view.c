#include "ui/code/source-view.h"

#include "play/words/glossary.h"
#include "ui/code/helper-links.h"
#include "ui/shortcuts.h"

G_DECLARE_FINAL_TYPE(SourceView, source_view, REBOTE, SOURCE_VIEW, GtkSourceView)

struct _SourceView {
  GtkSourceView parent;
  Play *play;
};

G_DEFINE_FINAL_TYPE(SourceView, source_view, GTK_SOURCE_TYPE_VIEW)

CodeBuffer *source_view_buffer(GtkWidget *view)
{
  return REBOTE_CODE_BUFFER(gtk_text_view_get_buffer(GTK_TEXT_VIEW(view)));
}

static char *meaning_at(const Play *play, const GtkTextIter *place)
{
  g_autofree char *source = code_buffer_text(REBOTE_CODE_BUFFER(gtk_text_iter_get_buffer(place)));
  g_autofree char *meaning = glossary_explain(&play->piece, &play_first_shown(play)->now, source,
                                              code_buffer_byte_of(place));
  if (meaning && is_on_helper_link(place))
    return g_strjoin("\n", meaning, _("A click, or F12, opens its code."), NULL);
  return g_steal_pointer(&meaning);
}

static gboolean explain_at_pointer(GtkTextView *view, int x, int y,
                                   G_GNUC_UNUSED gboolean by_keyboard, GtkTooltip *tooltip,
                                   Play *play)
{
  GtkTextIter place;
  if (!letter_at_pointer(view, x, y, &place))
    return FALSE;
  g_autofree char *meaning = meaning_at(play, &place);
  gtk_tooltip_set_text(tooltip, meaning);
  return meaning != NULL;
}

static gboolean explain_at_cursor(GtkWidget *view, G_GNUC_UNUSED GVariant *arguments, void *play)
{
  GtkTextIter place = code_buffer_cursor(source_view_buffer(view));
  g_autofree char *meaning = meaning_at(play, &place);
  /* Moving by words leaves the cursor just after a name. */
  if (!meaning && gtk_text_iter_backward_char(&place))
    meaning = meaning_at(play, &place);
  toast(view, "%s", meaning ? meaning : _("Put the cursor on a name first"));
  return TRUE;
}

static void source_view_dispose(GObject *object)
{
  SourceView *view = REBOTE_SOURCE_VIEW(object);
  if (view->play)
    g_signal_handlers_disconnect_by_data(view, view->play);
  g_clear_object(&view->play);
  G_OBJECT_CLASS(source_view_parent_class)->dispose(object);
}

static void source_view_class_init(SourceViewClass *class)
{
  G_OBJECT_CLASS(class)->dispose = source_view_dispose;
}

static void source_view_init(G_GNUC_UNUSED SourceView *self)
{
}

GtkWidget *source_view_new(Play *play, CodeBuffer *buffer)
{
  GtkWidget *view =
    g_object_new(source_view_get_type(), "buffer", buffer, "monospace", TRUE, "wrap-mode",
                 GTK_WRAP_WORD_CHAR, "has-tooltip", TRUE, "left-margin", 8, "top-margin", 4,
                 "bottom-margin", 8, "indent", -32, NULL);
  REBOTE_SOURCE_VIEW(view)->play = g_object_ref(play);
  g_signal_connect(view, "query-tooltip", G_CALLBACK(explain_at_pointer), play);
  shortcut_add(view, GTK_SHORTCUT_SCOPE_LOCAL, "F2", explain_at_cursor, play);
  helper_links_add(GTK_TEXT_VIEW(view), play);
  return styled(view, "code");
}
