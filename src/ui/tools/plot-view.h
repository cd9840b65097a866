/* One of the piece's plots. Dragging along it moves through time. */
#pragma once

#include "ui/pane-kit.h"

/* It is hidden while the piece has no plot of the index that it was last given. */
GtkWidget *plot_view_new(Play *play);
void plot_view_show(GtkWidget *view, int index);
