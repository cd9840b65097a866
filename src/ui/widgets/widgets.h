/* What any widget can carry: style classes, a struct of its own, and an index. */
#pragma once

#include <gtk/gtk.h>
#include <stdbool.h>

/* Adds these style classes, parted by spaces, and returns the widget. */
GtkWidget *styled(GtkWidget *widget, const char *classes);
void set_style(GtkWidget *widget, const char *class, bool on);

/* A zeroed struct that lasts as long as the widget. */
#define STATE_OF(widget, Type) ((Type *)attach_state(widget, g_new0(Type, 1)))
void *attach_state(GtkWidget *widget, void *state);
void *state_of(GtkWidget *widget);

/* For rows of buttons that share one handler. */
void set_index(void *widget, int index);
int index_of(void *widget);
