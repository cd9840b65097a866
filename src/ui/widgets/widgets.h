/* What any widget can carry: style classes and an index. */
#pragma once

#include <gtk/gtk.h>
#include <stdbool.h>

/* Adds these style classes, parted by spaces, and returns the widget. */
GtkWidget *styled(GtkWidget *widget, const char *classes);
void set_style(GtkWidget *widget, const char *class, bool on);

/* For rows of buttons that share one handler. */
void set_index(void *widget, int index);
int index_of(void *widget);
