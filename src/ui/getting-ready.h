/* Does what the next click may need while the window is idle. It reads every lesson's outline and
 * C's grammar, compiles the steps on either side of this one, and makes the editor, the workshop
 * and the class's views. A key or the pointer is the sign that someone may soon ask, and comes well
 * before the click or the second key that does. */
#pragma once

#include "ui/window.h"

void getting_ready_add(Window *window);

/* Gets the step ready whenever the pointer or the focus rests on this button. */
void getting_ready_for_button(GtkWidget *button, const Step *step);
