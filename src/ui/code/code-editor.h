/* An editor of C, which completes and explains the names of a play, and shows what is wrong with
 * the text. It knows nothing of where the text is kept, or how it is compiled.
 *
 *   "typed" (const char *text)   the user has changed the text
 *   "paused" ()                  and has now stopped for long enough to try it
 *   "help" (const char *name)    the reference is wanted, at this name or at NULL. Return TRUE
 * after showing it, or else it opens in a window of its own.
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

/* Each takes the keyboard, and scrolls there. The span is selected, and may be empty. */
void code_editor_go_to(CodeEditor *editor, Span span);
void code_editor_go_to_line(CodeEditor *editor, int line);

/* For the aids in ui/editing-aids. */
Play *code_editor_play(CodeEditor *editor);
GtkTextView *code_editor_view(CodeEditor *editor);
CodeBuffer *code_editor_buffer(CodeEditor *editor);

/* As if typed, but tried at once. */
void code_editor_apply(CodeEditor *editor, const Edits *edits);
void code_editor_replace(CodeEditor *editor, Span span, const char *text);

/* Also goes to what they add, which stays tinted until the next change. With no edits, it tells
 * the user why not, and is false. */
bool code_editor_add(CodeEditor *editor, const Edits *edits, const GError *why_not);

/* Opens it beside this place of the text. It is destroyed once it closes. */
void code_editor_pop_up(CodeEditor *editor, GtkPopover *popover, int byte);
