/* A step's text, with its pictures in their places. */
#pragma once

#include "lesson/prose.h"

#include <gtk/gtk.h>

GtkWidget *illustrated_text_new(void);
void illustrated_text_show(GtkWidget *text, const Passage *passage);
