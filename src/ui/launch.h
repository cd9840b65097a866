/* Opens an address or a file in the user's own program for it, such as their browser. */
#pragma once

#include <gtk/gtk.h>

/* A failure is shown in the widget's window. Always TRUE, to serve as a label's "activate-link":
 * GTK's own handler would pass our choice of renderer on to the browser. */
gboolean launch_uri(GtkWidget *widget, const char *uri);
