#include "ui/code/listing.h"

#include "play/words/diff.h"
#include "ui/code/shown-rule.h"
#include "ui/code/source-scroller.h"
#include "ui/code/source-view.h"

/* Lines of the buffer, from 0. */
typedef struct {
  int first, last;
} Lines;

struct _Listing {
  AdwBin parent;
  const Play *play;
  GtkWidget *view;
  GtkTextBuffer *buffer;
  GtkTextTag *tags[LINE_ADDED + 1];
  char *shown; /* the text or texts on show */
  Lines kept_in_view;
};

G_DEFINE_FINAL_TYPE(Listing, listing, ADW_TYPE_BIN)

/* Where the diff's changes are: in the diff itself, or else in its first text. */
static Lines changed_lines(const GArray *diff, bool in_diff)
{
  Lines lines = {.first = -1};
  int line = 0;
  for (guint i = 0; i < diff->len; i++) {
    LineFate fate = g_array_index(diff, DiffLine, i).fate;
    bool counts = in_diff || fate != LINE_ADDED;
    if (fate != LINE_KEPT && lines.first < 0)
      lines.first = lines.last = line;
    if (fate != LINE_KEPT)
      lines.last = MAX(lines.last, line - !counts);
    line += counts;
  }
  lines.first = MAX(lines.first, 0);
  return lines;
}

/* The lines are tinted with the stage's own orange and blue, and signed for those who see neither.
 */
static void show_diff(Listing *listing, const GArray *diff)
{
  static const char *const signs[] = {
    [LINE_KEPT] = "  ", [LINE_REMOVED] = "− ", [LINE_ADDED] = "+ "};
  gtk_text_buffer_begin_user_action(listing->buffer);
  for (guint i = 0; i < diff->len; i++) {
    const DiffLine *line = &g_array_index(diff, DiffLine, i);
    g_autofree char *text = g_strconcat(signs[line->fate], line->text, "\n", NULL);
    GtkTextIter end;
    gtk_text_buffer_get_end_iter(listing->buffer, &end);
    gtk_text_buffer_insert_with_tags(listing->buffer, &end, text, -1, listing->tags[line->fate],
                                     NULL);
  }
  gtk_text_buffer_end_user_action(listing->buffer);
}

static int top_of_line(const Listing *listing, int line)
{
  GtkTextIter place;
  int top = 0;
  gtk_text_buffer_get_iter_at_line(listing->buffer, &place, line);
  gtk_text_view_get_line_yrange(GTK_TEXT_VIEW(listing->view), &place, &top, NULL);
  return top;
}

/* No further than it must. If they do not all fit, the first ones win. */
static void scroll_to_lines(GtkWidget *widget)
{
  Listing *listing = REBOTE_LISTING(widget);
  Lines lines = listing->kept_in_view;
  if (listing->play->following.track)
    return;
  GtkAdjustment *scroll = gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(listing->view));
  double least = top_of_line(listing, lines.last + 2) + text_size_of(listing->view) -
                 gtk_adjustment_get_page_size(scroll);
  gtk_adjustment_set_value(scroll, MIN(least, top_of_line(listing, lines.first)));
}

static void scroll_soon(GtkWidget *listing)
{
  after_next_frame(listing, scroll_to_lines);
}

static void show_texts(Listing *listing, const char *source, const char *other, bool as_diff)
{
  g_autofree char *key = g_strdup_printf("%d%s\f%s", as_diff, source, other);
  if (g_strcmp0(listing->shown, key) == 0)
    return;
  g_free(listing->shown);
  listing->shown = g_steal_pointer(&key);

  g_autoptr(GArray) diff = diff_lines(without_include(source), without_include(other));
  code_buffer_clear_tag(REBOTE_CODE_BUFFER(listing->buffer), listing->tags[LINE_REMOVED]);
  code_buffer_clear_tag(REBOTE_CODE_BUFFER(listing->buffer), listing->tags[LINE_ADDED]);
  code_buffer_set_text(REBOTE_CODE_BUFFER(listing->buffer), as_diff ? "" : source);
  if (as_diff)
    show_diff(listing, diff);
  shown_rules_set_diff(REBOTE_CODE_BUFFER(listing->buffer), as_diff ? diff : NULL, source, other);
  listing->kept_in_view = changed_lines(diff, as_diff);

  GtkTextIter start;
  gtk_text_buffer_get_iter_at_line(listing->buffer, &start,
                                   as_diff ? listing->kept_in_view.first : 0);
  gtk_text_buffer_place_cursor(listing->buffer, &start);
  gtk_adjustment_set_value(gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(listing->view)), 0);
  scroll_soon(GTK_WIDGET(listing));
}

void listing_show(Listing *listing, const char *before, const char *source)
{
  show_texts(listing, before ? before : source, source, before != NULL);
}

void listing_show_at_difference(Listing *listing, const char *source, const char *other)
{
  show_texts(listing, source, other, false);
}

void listing_set_spoken(Listing *listing, const char *name, const char *description)
{
  set_spoken_name(listing->view, name);
  source_view_describe(listing->view, description);
}

static gboolean listing_grab_focus(GtkWidget *widget)
{
  return gtk_widget_grab_focus(REBOTE_LISTING(widget)->view);
}

static GtkTextTag *tint(GtkTextBuffer *buffer, Ink ink)
{
  Colour colour = palette_colour(THEME_NIGHT, ink);
  GdkRGBA faint = {colour.red, colour.green, colour.blue, 0.22F};
  return gtk_text_buffer_create_tag(buffer, NULL, "paragraph-background-rgba", &faint, NULL);
}

static void start_highlighting(GtkWidget *widget)
{
  code_buffer_highlight(REBOTE_CODE_BUFFER(REBOTE_LISTING(widget)->buffer));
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
  g_clear_pointer(&REBOTE_LISTING(object)->view, source_view_let_go);
}

static void listing_class_init(ListingClass *class)
{
  G_OBJECT_CLASS(class)->dispose = listing_dispose;
  GTK_WIDGET_CLASS(class)->grab_focus = listing_grab_focus;
}

static void listing_init(G_GNUC_UNUSED Listing *self)
{
}

GtkWidget *listing_new(Play *play)
{
  g_autoptr(CodeBuffer) code = code_buffer_new("");
  GtkWidget *view = named(source_view_new(play, code), N_("The rule's code"));
  GtkTextBuffer *buffer = GTK_TEXT_BUFFER(code);
  g_object_set(buffer, "highlight-matching-brackets", FALSE, "enable-undo", FALSE, NULL);
  g_object_set(view, "editable", FALSE, "accepts-tab", FALSE, NULL);

  Listing *listing = g_object_new(listing_get_type(), "child", source_scroller_new(view), NULL);
  listing->play = play;
  listing->view = g_object_ref(view);
  listing->buffer = buffer;
  listing->tags[LINE_REMOVED] = tint(buffer, INK_BUGGY);
  listing->tags[LINE_ADDED] = tint(buffer, INK_FIXED);
  g_signal_connect(listing, "map", G_CALLBACK(on_shown), NULL);
  g_signal_connect_object(gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(view)), "notify::page-size",
                          G_CALLBACK(scroll_soon), listing, G_CONNECT_SWAPPED);
  return GTK_WIDGET(listing);
}
