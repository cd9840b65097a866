/* C as a row of names, numbers and signs. Unlike the compiler, this takes a text that is unfinished
 * or wrong, such as an exercise with its blanks. */
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef struct {
  int start, end; /* in bytes */
  int line;
  const char *text;
} CToken;

/* An array of CToken, without comments, #lines and what is in quotes. */
GArray *c_tokens_of(const char *source);

/* Whether it has this name or sign, outside its comments and texts. */
bool code_has_word(const char *source, const char *word);

/* With one space between words. */
char *on_one_line(const char *text, size_t length);
