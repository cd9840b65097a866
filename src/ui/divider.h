/* The handle between two panes. It is dragged, or picked with F8 and moved with the arrows.
 * Whatever holds it lays the panes out, and hears "moved" with where the handle should now start.
 */
#pragma once

#include <gtk/gtk.h>

/* `orientation` is the way that it moves. */
GtkWidget *divider_new(GtkOrientation orientation);

/* Lets F8 pick this widget's dividers in turn. Enter or Escape then gives the keys back. */
void dividers_take_keys(GtkWidget *parent);
