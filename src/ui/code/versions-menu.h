/* The menus that put another text in the editor: the original, a solution, or an earlier version.
 */
#pragma once

#include "ui/panes.h"

/* Gives `editor` the actions that both menus use. It takes the keyboard after each. `feature` is
 * read whenever one is opened or used, and may be -1. */
void versions_install(GtkWidget *editor, Tutor *tutor, const int *feature);

GtkWidget *versions_button_new(GtkWidget *editor);

/* For someone who is stuck in a project. */
GtkWidget *working_file_button_new(GtkWidget *editor);
