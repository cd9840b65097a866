/* Paints a Picture or a Map in a grid, with a palette, and writes each stroke into its text. */
#pragma once

#include "ui/code/code-editor.h"

/* False if there is none at this byte. */
bool grid_painter_open(CodeEditor *editor, int byte);
