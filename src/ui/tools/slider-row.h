/* One slider, with its name, its unit and a box to type a value in; or a switch, for a truth. */
#pragma once

#include "ui/pane-kit.h"

/* With a group in which to line up its name, it is all on one line. */
GtkWidget *slider_row_new(Play *play, GtkSizeGroup *names);

/* With NULL the row is hidden, and kept for a later piece. */
void slider_row_show(GtkWidget *widget, const Slider *slider);

/* Rewinding, a demo or a solution can move a slider too. */
void slider_row_follow(GtkWidget *widget);
