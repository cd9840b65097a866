/* A lesson's words in the window. */
#pragma once

#include <gtk/gtk.h>

/* Sets Pango markup from a lesson, and hides the label when there is none. A long text goes on
 * in more labels under it; outside a box, only its first paragraphs are shown. */
void paragraph_show(GtkWidget *label, const char *markup);
