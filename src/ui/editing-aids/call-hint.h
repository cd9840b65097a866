/* While the learner types inside a call, shows its arguments and its meaning above that line. */
#pragma once

#include "ui/code/code-editor.h"

/* Wraps the widget that holds the editor's view. */
GtkWidget *with_call_hint(CodeEditor *editor, GtkWidget *scroller);
