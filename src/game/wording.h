/* Finds the parts of a source that are written for people: comments, and texts in quotes. */
#pragma once

#include "language/remark.h"

typedef struct {
  Span span; /* one line of a comment, without its signs; or a text, with its quotes */
  int line;
  bool is_comment;
} Wording;

/* An array of Wording, in order. The rows of a Picture or a Map, and an #include, are code. */
GArray *wordings_of(const char *source);

/* Just past the text or the letter whose quote is here, or NULL if its line ends first. */
const char *end_of_quoted(const char *quote);
