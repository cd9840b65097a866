/* Turns Markdown that cmark has parsed into text. Whatever the author wrote stays text: HTML is
 * shown as typed, and only web addresses become links. */
#pragma once

#include <cmark.h>
#include <glib.h>

/* Paragraphs are parted by an empty line. */
void markup_append(GString *markup, cmark_node *node);

char *plain_text_of(cmark_node *node);

/* Only a GtkLabel understands links. For plain Pango, each becomes its text and its address. */
char *markup_without_links(const char *markup);

/* A title's markup, turned back into Markdown. */
char *markup_to_markdown(const char *markup);
