/* Indents a new line, and a line that a brace has just been typed to start. */
#pragma once

#include "ui/code/code-buffer.h"

void auto_indent_add(CodeBuffer *buffer);
