/* Changes a colour in the text: to one of the sixteen, or to any mix of red, green and blue. */
#pragma once

#include "ui/code/code-editor.h"

/* False if there is no colour at this byte. */
bool colour_picker_open(CodeEditor *editor, int byte);
