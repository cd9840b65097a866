/* An editor of C, which completes and explains the names of a play, and shows what is wrong with
 * the text. It knows nothing of where the text is kept, or how it is compiled.
 *
 *   "typed" (const char *text)   the user has changed the text
 *   "paused" ()                  and has now stopped for long enough to try it
 */
#pragma once

#include "language/language.h"
#include "ui/code/code-buffer.h"
#include "ui/pane-kit.h"

G_DECLARE_FINAL_TYPE(CodeEditor, code_editor, REBOTE, CODE_EDITOR, GtkBox)

GtkWidget *code_editor_new(Play *play);

/* Each buffer has its own cursor and its own undo, so keep one for each text. */
void code_editor_show(CodeEditor *editor, CodeBuffer *buffer);

/* As one edit, which Ctrl+Z takes back. It does not count as typing. */
void code_editor_set_text(CodeEditor *editor, const char *text);

/* They must be about the text as it is now. A line that is half typed is wrong, and upsets those
 * after it, so from there on they wait until the user leaves it or has stopped for a good while. */
void code_editor_set_remarks(CodeEditor *editor, const Remarks *remarks);

/* Ends that wait. */
void code_editor_end_typing(CodeEditor *editor);
