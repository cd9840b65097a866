/* Add…: a list of mechanics to put into the game, each with a link to the step that teaches it. */
#pragma once

#include "ui/code/code-editor.h"

GtkWidget *add_button_new(CodeEditor *editor);
