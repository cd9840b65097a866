/* Reads what the next click may need while the window is idle: every lesson's outline, C's grammar
 * and the lessons on either side of this step. A key or the pointer is the sign that someone may
 * soon ask, and comes well before the click or the second key that does. */
#pragma once

#include "tutor/tutor.h"

#include <gtk/gtk.h>

void reading_ahead_add(GtkWidget *window, Tutor *tutor);
