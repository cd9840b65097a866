#include "ui/code/listing.h"

#include "play/words/diff.h"
#include "ui/code/source-scroller.h"
#include "ui/code/source-view.h"

#include <string.h>

struct _Listing {
  AdwBin parent;
  GtkWidget *view;
  GtkTextBuffer *buffer;
  GtkTextTag *tags[LINE_ADDED + 1];
  char *shown; /* the text or texts on show */
  int first_change;
};

G_DEFINE_FINAL_TYPE(Listing, listing, ADW_TYPE_BIN)

/* The lines are tinted with the stage's own orange and blue, and signed for those who see neither.
 */
static void add_line(Listing *listing, const DiffLine *line)
{
  static const char *const signs[] = {
    [LINE_KEPT] = "  ", [LINE_REMOVED] = "− ", [LINE_ADDED] = "+ "};
  g_autofree char *text = g_strconcat(signs[line->fate], line->text, "\n", NULL);
  GtkTextIter end;
  gtk_text_buffer_get_end_iter(listing->buffer, &end);
  gtk_text_buffer_insert_with_tags(listing->buffer, &end, text, -1, listing->tags[line->fate],
                                   NULL);
}

/* Returns the first line that differs. */
static int show_diff(Listing *listing, const char *before, const char *after)
{
  g_autoptr(GArray) lines = diff_lines(before, after);
  int first = -1;
  gtk_text_buffer_set_text(listing->buffer, "", 0);
  for (guint i = 0; i < lines->len; i++) {
    add_line(listing, &g_array_index(lines, DiffLine, i));
    if (first < 0 && g_array_index(lines, DiffLine, i).fate != LINE_KEPT)
      first = (int)i;
  }
  return first;
}

static void scroll_to_first_change(GtkWidget *widget)
{
  Listing *listing = REBOTE_LISTING(widget);
  GtkTextIter place;
  int top = 0;
  gtk_text_buffer_get_iter_at_line(listing->buffer, &place, MAX(listing->first_change - 2, 0));
  gtk_text_view_get_line_yrange(GTK_TEXT_VIEW(listing->view), &place, &top, NULL);
  gtk_adjustment_set_value(gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(listing->view)), top);
}

/* Every rule starts with the same #include, and the pane is short. The line is left out, not made
 * invisible, since GTK loses its place when the pointer is over invisible text. */
static const char *without_include(const char *source)
{
  const char *gap = strstr(source, "\n\n");
  return gap && g_str_has_prefix(source, "#include") && gap == strchr(source, '\n') ? gap + 2
                                                                                    : source;
}

void listing_show(Listing *listing, const char *before, const char *source)
{
  g_autofree char *key = g_strconcat(source, before ? "\f" : NULL, before, NULL);
  if (g_strcmp0(listing->shown, key) == 0)
    return;
  g_free(listing->shown);
  listing->shown = g_steal_pointer(&key);

  gtk_adjustment_set_value(gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(listing->view)), 0);
  listing->first_change =
    before ? show_diff(listing, without_include(before), without_include(source)) : -1;
  if (before)
    after_next_frame(GTK_WIDGET(listing), scroll_to_first_change);
  else
    gtk_text_buffer_set_text(listing->buffer, without_include(source), -1);

  GtkTextIter start;
  gtk_text_buffer_get_iter_at_line(listing->buffer, &start, MAX(listing->first_change, 0));
  gtk_text_buffer_place_cursor(listing->buffer, &start);
}

static GtkTextTag *tint(GtkTextBuffer *buffer, Ink ink)
{
  Colour colour = palette_colour(THEME_NIGHT, ink);
  GdkRGBA faint = {colour.red, colour.green, colour.blue, 0.22F};
  return gtk_text_buffer_create_tag(buffer, NULL, "paragraph-background-rgba", &faint, NULL);
}

static void start_highlighting(GtkWidget *widget)
{
  highlight_as_c(REBOTE_LISTING(widget)->buffer);
}

/* Reading C's grammar takes a tenth of the program's start, so the first frame goes without. */
static void on_shown(GtkWidget *widget)
{
  after_next_frame(widget, start_highlighting);
}

static void listing_dispose(GObject *object)
{
  g_clear_pointer(&REBOTE_LISTING(object)->shown, g_free);
  G_OBJECT_CLASS(listing_parent_class)->dispose(object);
}

static void listing_class_init(ListingClass *class)
{
  G_OBJECT_CLASS(class)->dispose = listing_dispose;
}

static void listing_init(G_GNUC_UNUSED Listing *self)
{
}

GtkWidget *listing_new(Play *play)
{
  GtkWidget *view = named(source_view_new(play), N_("The rule's code"));
  g_autoptr(GtkSourceBuffer) source_buffer = source_buffer_new();
  GtkTextBuffer *buffer = GTK_TEXT_BUFFER(source_buffer);
  g_object_set(buffer, "highlight-matching-brackets", FALSE, "enable-undo", FALSE, NULL);
  g_object_set(view, "buffer", buffer, "editable", FALSE, "accepts-tab", FALSE, NULL);

  Listing *listing = g_object_new(listing_get_type(), "child", source_scroller_new(view), NULL);
  listing->view = view;
  listing->buffer = buffer;
  listing->tags[LINE_REMOVED] = tint(buffer, INK_BUGGY);
  listing->tags[LINE_ADDED] = tint(buffer, INK_FIXED);
  g_signal_connect(listing, "map", G_CALLBACK(on_shown), NULL);
  return GTK_WIDGET(listing);
}
