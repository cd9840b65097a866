/* Turns Markdown that cmark has parsed into text. Whatever the author wrote stays text: HTML is
 * shown as typed, and only web addresses become links. */
#pragma once

#include <cmark.h>
#include <glib.h>

/* Paragraphs are parted by an empty line. */
void markup_append(GString *markup, cmark_node *node);

char *plain_text_of(cmark_node *node);
