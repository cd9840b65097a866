/* Holds widgets that seldom change while the game runs.
 *
 * GTK 4.8's Cairo renderer goes through every border and word of the window at every frame, even
 * when only the ball has moved. This hands it one ready drawing instead, which it can skip at a
 * glance. The price is that any change inside repaints all of it, so hold small things apart. */
#pragma once

#include <gtk/gtk.h>

enum {
  /* Longer than buttons take to fade from one look to another. */
  UNSETTLED_MILLISECONDS = 300,
};

GtkWidget *steady(GtkWidget *child);

/* For when most of the window is about to change. Until that is over, widgets are drawn straight,
 * which is quicker for a single frame than by way of a ready drawing. */
void steady_expect_changes(void);

/* A steady panel behind something that does change. */
GtkWidget *framed(GtkWidget *content);
