/* The small buttons at the ends of a game's lines: a swatch for each colour, Paint for a picture
 * or a map, and a handle for the number at the cursor. Ctrl and a drag changes any number. */
#pragma once

#include "ui/code/code-editor.h"

void chips_add(CodeEditor *editor);
