/* A game's stage in its own proportions, over its controls, with the tools in the room that is
 * left. While the tools are hidden, the stage is as large as will fit. */
#pragma once

#include <gtk/gtk.h>

GtkWidget *run_column_new(GtkWidget *stage, GtkWidget *controls, GtkWidget *tools);
