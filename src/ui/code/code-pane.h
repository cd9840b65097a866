/* The tick's features, and the code that is running for whichever of them is chosen.
 *
 *   "needs-changed" ()   it now wants more room, or less, with the same words and rules
 */
#pragma once

#include "play/following.h"
#include "ui/panes.h"

G_DECLARE_FINAL_TYPE(CodePane, code_pane, REBOTE, CODE_PANE, GtkBox)

GtkWidget *code_pane_new(Tutor *tutor);

/* Ahead of its first use. False if it was there already. */
bool code_pane_make_editor(CodePane *pane);

/* Opens the editor on this feature, or with -1 on the one that is showing. */
void code_pane_edit(CodePane *pane, int feature);

/* One line, or to the first line of the feature that is showing. */
void code_pane_step(CodePane *pane, bool forward, Stride stride);

/* From opening the editor, a helper or the following of a tick, until that is closed. */
bool code_pane_is_at_work(CodePane *pane);

/* The lines of the rule that the step opens with, when wrapped to so many letters. */
int code_pane_lines_taught(CodePane *pane, int letters);

/* In a column of its own, it has the features over the code instead of beside it. */
void code_pane_set_upright(CodePane *pane, bool upright);
