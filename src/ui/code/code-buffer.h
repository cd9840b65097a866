/* The text of a file of C. Every rule starts with the same #include, which tells a learner nothing,
 * so the buffer holds that aside. Its text, bytes and lines are still those of the whole file.
 *
 *   "edited" ()   the text has changed, and the key, the undo or the edits that did it are done
 */
#pragma once

#include "workshop/writing/edits.h"
#include "workshop/writing/outline.h"

#include <gtksourceview/gtksource.h>

G_DECLARE_FINAL_TYPE(CodeBuffer, code_buffer, REBOTE, CODE_BUFFER, GtkSourceBuffer)

/* It is not highlighted until it is asked to be. Undo does not go back beyond this text. */
CodeBuffer *code_buffer_new(const char *text);
void code_buffer_highlight(CodeBuffer *buffer);

char *code_buffer_text(CodeBuffer *buffer);

/* It lasts until the text next changes. */
const Outline *code_buffer_outline(CodeBuffer *buffer);

/* Each is one step, which Ctrl+Z takes back; inside a user action, they all are one together.
 * The cursor stays with the text that it was in. */
void code_buffer_apply(CodeBuffer *buffer, const Edits *edits);
void code_buffer_set_text(CodeBuffer *buffer, const char *text);
void code_buffer_replace(CodeBuffer *buffer, Span span, const char *text);

/* Between places in the buffer and the file's bytes and lines. Lines count from 1. */
size_t code_buffer_byte_of(const GtkTextIter *place);
int code_buffer_line_of(const GtkTextIter *place);
GtkTextIter code_buffer_at_byte(CodeBuffer *buffer, int byte);
GtkTextIter code_buffer_at_line(CodeBuffer *buffer, int line);
GtkTextIter code_buffer_cursor(CodeBuffer *buffer);
int code_buffer_cursor_byte(CodeBuffer *buffer);
Span code_buffer_selection(CodeBuffer *buffer);

/* GTK's own way lays out every line again, even if none has the tag. */
void code_buffer_clear_tag(CodeBuffer *buffer, GtkTextTag *tag);

/* What a buffer shows of this text. */
const char *without_include(const char *text);

/* Whether it has room for larger letters, in a column of its own. */
bool is_short_code(const char *code);
