/* Play, pause, single ticks, the timeline and slow motion. */
#pragma once

#include "ui/pane-kit.h"

GtkWidget *clock_bar_new(Play *play);
