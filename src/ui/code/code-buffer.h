/* The text of a file of C. Every rule starts with the same #include, which tells a learner nothing,
 * so the buffer holds that aside. Its text, bytes and lines are still those of the whole file. */
#pragma once

#include "language/remark.h"

#include <gtksourceview/gtksource.h>

G_DECLARE_FINAL_TYPE(CodeBuffer, code_buffer, REBOTE, CODE_BUFFER, GtkSourceBuffer)

/* It is not highlighted until it is asked to be. Undo does not go back beyond this text. */
CodeBuffer *code_buffer_new(const char *text);
void code_buffer_highlight(CodeBuffer *buffer);

char *code_buffer_text(CodeBuffer *buffer);

/* Each is one edit, which Ctrl+Z takes back. */
void code_buffer_set_text(CodeBuffer *buffer, const char *text);
void code_buffer_replace(CodeBuffer *buffer, Span span, const char *text);

/* Between places in the buffer and the file's bytes and lines. Lines count from 1. */
size_t code_buffer_byte_of(const GtkTextIter *place);
int code_buffer_line_of(const GtkTextIter *place);
GtkTextIter code_buffer_at_byte(CodeBuffer *buffer, int byte);
GtkTextIter code_buffer_at_line(CodeBuffer *buffer, int line);
GtkTextIter code_buffer_cursor(CodeBuffer *buffer);

/* What a buffer shows of this text. */
const char *without_include(const char *text);
