/* Loads fonts before they are first shown. Finding one and drawing its letters for the first time
 * can take a third of a frame. */
#pragma once

#include <gtk/gtk.h>
#include <stdbool.h>

/* Loads the font of this number, from 0, as it would be inside this widget. False past the last. */
bool font_load(GtkWidget *within, int number);
