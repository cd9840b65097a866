/* A game's stage in its own proportions, over its controls, with the tools in the room that is
 * left. While the tools are hidden, the stage is as large as will fit. */
#pragma once

#include <gtk/gtk.h>
#include <stdbool.h>

GtkWidget *run_column_new(GtkWidget *stage, GtkWidget *controls, GtkWidget *tools);

/* Two runs side by side share the room of one, so that the controls stay where they are. */
void run_column_show_two(GtkWidget *column, bool shows_two);
