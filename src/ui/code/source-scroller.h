/* Scrolls a view of code. */
#pragma once

#include "ui/pane-kit.h"

GtkWidget *source_scroller_new(GtkWidget *view);
