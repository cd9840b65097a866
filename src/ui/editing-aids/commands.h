/* What an editor can be asked to do by key or by menu: find, comment, tidy, undo, help. */
#pragma once

#include "ui/code/code-editor.h"

void editing_commands_add(CodeEditor *editor, GtkWidget *find_bar);

/* Undo, Redo, and a menu of the rest, for a page to place. */
GtkWidget *editing_buttons_new(CodeEditor *editor);
