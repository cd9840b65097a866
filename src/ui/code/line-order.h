/* Lines of code that cannot be typed in, only put in another order: by dragging one, by its
 * buttons, or with Alt and an arrow.
 *
 *   "moved" (const char *text)
 */
#pragma once

#include "ui/pane-kit.h"

G_DECLARE_FINAL_TYPE(LineOrder, line_order, REBOTE, LINE_ORDER, GtkBox)

GtkWidget *line_order_new(void);

/* `faulty_line` counts from 1, and is 0 for none. Empty lines stay where they are, unseen. */
void line_order_show(LineOrder *order, const char *text, int faulty_line);
