/* The hints that a card has given so far, and the button that gives the next. */
#pragma once

#include <gtk/gtk.h>

/* Shows the first `given` of these pieces of markup, numbered. */
void hint_list_show(GtkWidget *label, const GPtrArray *hints, int given);

/* When none is left the button goes, and `heir` takes the keyboard from it. */
void hint_button_show(GtkWidget *button, int given, int count, GtkWidget *heir);
