/* The keyboard shortcuts, which are both bound and listed from one table. */
#pragma once

#include <gtk/gtk.h>

void shortcuts_bind(GtkApplication *application);

/* A key that a widget handles, unless whatever has the focus does. */
GtkEventController *shortcut_add(GtkWidget *widget, GtkShortcutScope scope, const char *keys,
                                 GtkShortcutFunc call, void *data);

/* A row for each, with what it does and its keys. */
GtkWidget *shortcuts_list_new(void);
