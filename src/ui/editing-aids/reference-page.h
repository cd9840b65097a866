/* Help with games: all that one can use, to search and to print, each with an example that runs.
 *
 *   "closed" ()   the user wants it put away
 */
#pragma once

#include "ui/code/code-editor.h"

/* The editor must outlast it. */
GtkWidget *reference_page_new(CodeEditor *editor);

/* At the example of this name; or, with NULL, as it was left. It takes the keyboard. */
void reference_page_show(GtkWidget *widget, const char *name);

/* The same in a window of its own, for a page that has no room for it. */
void reference_window_show(CodeEditor *editor, const char *name);
