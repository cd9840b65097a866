/* What a window needs from the desktop around it. unix/ and windows/ each have a desktop.c. */
#pragma once

#include <gtk/gtk.h>

/* In place of gtk_window_present(), to put a new window or dialog wholly on the screen. */
void desktop_present(GtkWindow *window);

/* Opens an address, a file or a folder in the user's own program for it. */
void desktop_open(GtkWidget *window, const char *uri, void (*on_failure)(GtkWidget *window));
