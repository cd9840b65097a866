/* Finds text in an editor, and replaces it. It is hidden until it is opened. */
#pragma once

#include "ui/code/code-editor.h"

GtkWidget *find_bar_new(CodeEditor *editor);
void find_bar_open(GtkWidget *widget);
