/* Draws pupils by steps: only the cells in view, under headings and names that stay put. */
#pragma once

#include "ui/class/class-page.h"

typedef struct {
  int column, row;
} Cell;

/* In pixels, and the first column and row in view. */
typedef struct {
  double em, cell, left, top;
  int first_column, first_row;
} Ruling;

Ruling ruling_at(GtkWidget *area, Cell first);

void grid_draw(GtkWidget *widget, const ClassPage *page, Ruling ruling, cairo_t *cr);

/* Pango markup, in its colours. */
char *sign_as_in_grid(Standing standing);
