/* The keyboard shortcuts, which are both bound and listed from one table. */
#pragma once

#include <gtk/gtk.h>

void shortcuts_bind(GtkApplication *application);

/* A row for each, with what it does and its keys. */
GtkWidget *shortcuts_list_new(void);
