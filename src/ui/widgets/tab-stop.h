/* Makes a group of controls one stop for the Tab key. Arrows move within it. */
#pragma once

#include <gtk/gtk.h>

GtkWidget *one_tab_stop(GtkWidget *group);
