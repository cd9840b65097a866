/* Turns Markdown that cmark has parsed into text. Whatever the author wrote stays text: HTML is
 * shown as typed, and only web addresses and steps become links. */
#pragma once

#define CMARK_NO_SHORT_NAMES /* or its NODE_TEXT would clash with that of tree.h */
#include <cmark.h>
#include <glib.h>

/* A link's address is this and then "bounce/sticky", or a lesson alone. */
#define STEP_LINK "step:"

/* Paragraphs are parted by an empty line. */
void markup_append(GString *markup, cmark_node *node);

char *plain_text_of(cmark_node *node);

/* Only a GtkLabel understands links. For plain Pango, each becomes its text and its address. */
char *markup_without_links(const char *markup);

/* Where its links to steps lead. */
GStrv markup_step_links(const char *markup);

/* Cuts a long text between paragraphs, into one or more pieces that are each whole markup. Pango's
 * time grows with the square of a layout's spans, so each piece should be laid out on its own. */
GStrv markup_in_pieces(const char *markup);

/* A title's markup, turned back into Markdown. */
char *markup_to_markdown(const char *markup);
