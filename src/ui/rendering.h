/* Sets GTK up to draw cheaply on a machine with no GPU. */
#pragma once

#include <gtk/gtk.h>

/* Before GTK starts. */
void draw_with_cairo(void);

/* Once the window is on show. */
void pace_frames_only_if_composited(GtkWidget *window);
