/* Makes a group of controls one stop for the Tab key. Arrows move within it. */
#pragma once

#include <gtk/gtk.h>

GtkWidget *one_tab_stop(GtkWidget *group);

/* For a flow box whose cells are ever removed. In GTK 4.8 its own arrows would start from a cell
 * that has been freed, so the window's move the focus instead. */
GtkWidget *with_passing_cells(GtkWidget *flow_box);
