/* Asks which steps go on a worksheet or its key, and in which form. The answer is offered again for
 * the same lesson, so that a key matches its sheet. */
#pragma once

#include "print/worksheet.h"
#include "ui/window.h"

typedef void (*WorksheetChosen)(Window *window, const void *data);

/* About the tutor's lesson. `chosen` is not called if the user cancels. */
void worksheet_dialog_show(Window *window, WorksheetChosen chosen, const void *data);

/* What was last chosen for the tutor's lesson; or else all of it, in full. */
Worksheet worksheet_dialog_choice(Window *window);
