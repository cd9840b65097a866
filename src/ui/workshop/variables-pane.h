/* The game's variables and their values. Structs and arrays open, and a number can be chosen. */
#pragma once

#include "ui/pane-kit.h"
#include "workshop/workshop.h"

GtkWidget *variables_pane_new(Workshop *workshop);
