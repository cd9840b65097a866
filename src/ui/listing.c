/* A rule's source to read, or the lines that its fix changes. */
#include "tutor/diff.h"
#include "ui/code-pane.h"

#include <string.h>

typedef struct {
  GtkWidget *view;
  GtkTextBuffer *buffer;
  GtkTextTag *tags[LINE_ADDED + 1];
  GtkTextMark *interest;
} Listing;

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

void listing_show(GtkWidget *widget, const char *before, const char *source)
{
  Listing *listing = state_of(widget);
  g_autofree char *key = g_strconcat(source, before ? "\f" : NULL, before, NULL);
  if (g_strcmp0(g_object_get_data(G_OBJECT(widget), "shown"), key) == 0)
    return;
  g_object_set_data_full(G_OBJECT(widget), "shown", g_steal_pointer(&key), g_free);

  /* The pane is short, so start past the #include, or just above the first change. */
  int top = g_str_has_prefix(source, "#include") ? 2 : 0;
  if (before)
    top = show_diff(listing, before, source) - 2;
  else
    gtk_text_buffer_set_text(listing->buffer, source, -1);

  GtkTextIter place;
  gtk_text_buffer_get_iter_at_line(listing->buffer, &place, MAX(top, 0));
  gtk_text_buffer_place_cursor(listing->buffer, &place);
  gtk_text_buffer_move_mark(listing->buffer, listing->interest, &place);
  gtk_text_view_scroll_to_mark(GTK_TEXT_VIEW(listing->view), listing->interest, 0, TRUE, 0, 0);
}

static GtkTextTag *tint(GtkTextBuffer *buffer, Ink ink)
{
  Colour colour = palette_colour(THEME_NIGHT, ink);
  GdkRGBA faint = {colour.red, colour.green, colour.blue, 0.22F};
  return gtk_text_buffer_create_tag(buffer, NULL, "paragraph-background-rgba", &faint, NULL);
}

GtkWidget *listing_new(Tutor *tutor)
{
  g_autoptr(GtkSourceBuffer) source_buffer = source_buffer_new();
  GtkTextBuffer *buffer = GTK_TEXT_BUFFER(source_buffer);
  g_object_set(buffer, "highlight-matching-brackets", FALSE, "enable-undo", FALSE, NULL);
  GtkWidget *view = named(source_view_new(tutor), N_("The rule's code"));
  g_object_set(view, "buffer", buffer, "editable", FALSE, "cursor-visible", FALSE, "accepts-tab",
               FALSE, NULL);
  GtkWidget *scroller = g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", view, "vexpand", TRUE,
                                     "overlay-scrolling", FALSE, NULL);

  Listing *listing = STATE_OF(scroller, Listing);
  GtkTextIter start;
  gtk_text_buffer_get_start_iter(buffer, &start);
  *listing = (Listing){
    .view = view,
    .buffer = buffer,
    .tags = {[LINE_REMOVED] = tint(buffer, INK_BUGGY), [LINE_ADDED] = tint(buffer, INK_FIXED)},
    .interest = gtk_text_buffer_create_mark(buffer, NULL, &start, TRUE),
  };
  return scroller;
}
