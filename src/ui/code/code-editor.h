/* An editor of C, which completes and explains the names of a play. It knows nothing of where the
 * text is kept, or how it is compiled.
 *
 *   "typed" (const char *text)   the user has changed the text
 *   "paused" ()                  and has now stopped for long enough to try it
 */
#pragma once

#include "ui/pane-kit.h"

G_DECLARE_FINAL_TYPE(CodeEditor, code_editor, REBOTE, CODE_EDITOR, AdwBin)

GtkWidget *code_editor_new(Play *play);

/* Each buffer has its own cursor and its own undo, so keep one for each text. */
GtkTextBuffer *code_buffer_new(const char *text);
void code_editor_show(CodeEditor *editor, GtkTextBuffer *buffer);

/* As one edit, which Ctrl+Z takes back. It does not count as typing. */
void code_editor_set_text(CodeEditor *editor, const char *text);

/* Lines count from 1, and 0 marks none. */
void code_editor_mark_fault(CodeEditor *editor, int line);
