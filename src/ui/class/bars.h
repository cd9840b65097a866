/* A bar chart, each bar under its own words. */
#pragma once

#include <gtk/gtk.h>
#include <stdbool.h>

typedef struct {
  char *markup;
  int count;
  bool is_right;
} Bar;

/* An empty array of Bar, which frees their words. */
GArray *bars_new(void);

/* Fills a box with them, unless it has these already. */
void bars_show(GtkWidget *column, const GArray *bars);
