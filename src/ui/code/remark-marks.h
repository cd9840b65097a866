/* How mistakes and warnings are marked in the code itself. */
#pragma once

#include "language/language.h"
#include "play/play.h"
#include "ui/code/code-buffer.h"

/* Tints each one's line and underlines its span, in place of any earlier marks. */
void remarks_mark(CodeBuffer *buffer, const Remarks *remarks);

/* The start and end of what is underlined, which is never nothing. */
void remark_bounds(CodeBuffer *buffer, const Remark *remark, GtkTextIter *start, GtkTextIter *end);

/* The file's line numbers, each with the sign of any remark on its line. */
GtkSourceGutterRenderer *line_numbers_new(Play *play);

#define MISTAKE_SIGN "✗"
#define WARNING_SIGN "⚠"
