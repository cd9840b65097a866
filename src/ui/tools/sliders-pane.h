/* The piece's sliders. Making a row is slow, so rows are kept from piece to piece, and a window
 * that is on show makes only one in each frame. */
#pragma once

#include "ui/pane-kit.h"

GtkWidget *sliders_pane_new(Play *play);

/* For a game that is being written, whose sliders come and go with its constants. */
GtkWidget *game_sliders_pane_new(Play *play);
