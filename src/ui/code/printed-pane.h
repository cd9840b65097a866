/* What the rules have printed up to the tick on show. It is hidden until they print something. */
#pragma once

#include "ui/pane-kit.h"

GtkWidget *printed_pane_new(Play *play);
