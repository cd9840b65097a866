/* Small jobs on text that a person typed. */
#pragma once

#include <glib.h>

/* The line that a place in the text is on, counting from 1. */
int line_at(const char *text, const char *place);

/* A copy with ordinary spaces in place of others that look the same, and none of no width.
 * They come from web pages, and from typing a space before letting go of AltGr. */
char *with_plain_spaces(const char *text);

/* A copy that is one line of valid UTF-8, with no control character to command a terminal. */
char *printable(const char *text);

/* The length of the first of these that the text starts with, or 0. The list ends in NULL. */
size_t prefix_length(const char *text, const char *const *prefixes);
