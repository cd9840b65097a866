/* Play, pause, single ticks, the timeline and slow motion. */
#pragma once

#include "ui/pane-kit.h"

GtkWidget *clock_bar_new(Play *play);

/* Gives the timeline a row of its own, over the buttons. */
void clock_bar_set_narrow(GtkWidget *widget, bool is_narrow);
