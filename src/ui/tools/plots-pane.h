/* The piece's plots. Clicking or dragging on one goes to that tick. */
#pragma once

#include "ui/pane-kit.h"

GtkWidget *plots_pane_new(Play *play);
