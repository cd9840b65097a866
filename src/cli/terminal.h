/* What learners' code has to say goes to standard error, apart from a command's own output. */
#pragma once

#include "language/language.h"

/* A Printer. */
void terminal_print(const char *text, size_t length);

void terminal_warn(const char *path, const Remarks *remarks);

/* Ends a line that a program left open, so that a message starts on its own. */
void terminal_end_line(void);
