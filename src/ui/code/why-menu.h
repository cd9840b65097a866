/* The button that asks why: of each value that the present line used, or of any of the scene's
 * variables. It also goes to the other ticks at which that line runs. */
#pragma once

#include "ui/pane-kit.h"

GtkWidget *why_menu_new(Play *play);
