/* The code of a helper that a rule calls. It is hidden until one is opened. */
#pragma once

#include "ui/pane-kit.h"

G_DECLARE_FINAL_TYPE(HelperPane, helper_pane, REBOTE, HELPER_PANE, GtkBox)

/* Its button and Escape activate "code.close-helper". */
GtkWidget *helper_pane_new(Play *play);

/* With NULL it is hidden. */
void helper_pane_show(HelperPane *pane, const char *name);
