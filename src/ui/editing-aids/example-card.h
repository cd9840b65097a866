/* An example of the reference, running on a small stage beside its code.
 *
 *   "inserted" ()   it has been put into the learner's game
 */
#pragma once

#include "ui/code/code-editor.h"
#include "workshop/writing/snippet.h"

GtkWidget *example_card_new(CodeEditor *editor, const Snippet *example);
