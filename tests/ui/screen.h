/* Reads what the X server is showing. It is apart from desk.h since X has a Window too. */
#pragma once

#include <gtk/gtk.h>

/* An image of all of it, popovers and dialogs too. */
cairo_surface_t *screen_picture_new(void);

/* As 0xRRGGBB. */
guint32 screen_colour_at(GtkWidget *window, int x, int y);
