/* The line under the stage that says who has the controls, and where the keys will go. */
#pragma once

#include "ui/stage/stage-pane.h"

/* The stage must outlast it. */
GtkWidget *controls_hint_new(Play *play, StagePane *stage);
