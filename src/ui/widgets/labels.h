/* Text in the window. Setting a label to what it already says costs nothing. */
#pragma once

#include <gtk/gtk.h>

/* A label that wraps and starts at the left. A link to "step:LESSON/ID" opens that step. */
GtkWidget *paragraph(const char *classes);

void label_set(GtkWidget *label, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* The height of the widget's letters, in pixels. */
double text_size_of(GtkWidget *widget);
