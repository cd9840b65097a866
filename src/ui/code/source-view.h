/* Shows the C in a CodeBuffer, and says what a name in it means and what the paused tick did there.
 * The scene's helpers are underlined, and a click or F12 on one activates "code.open-helper" with
 * its name. */
#pragma once

#include "ui/code/code-buffer.h"
#include "ui/pane-kit.h"

/* It explains the names under the pointer, with their values in the play. */
GtkWidget *source_view_new(Play *play, CodeBuffer *buffer);

/* For a screen reader, which then hears what the paused tick did. */
void source_view_describe(GtkWidget *view, const char *description);

CodeBuffer *source_view_buffer(GtkWidget *view);
