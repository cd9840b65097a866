/* Sizes a label that wraps.
 *
 * To learn its least and its natural width, a label lays its text out three times. This reckons
 * both from the number of its letters. */
#pragma once

#include <gtk/gtk.h>

enum {
  /* A paragraph's width, in letters. It takes any more that it is given. */
  PARAGRAPH_LEAST_LETTERS = 10,
  PARAGRAPH_NATURAL_LETTERS = 20,
};

GtkLayoutManager *paragraph_layout_new(void);
