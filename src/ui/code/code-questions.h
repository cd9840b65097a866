/* What can be asked of a place in a view of code: its value when its line ran, why that is so, and
 * at which other tick the line runs. */
#pragma once

#include "ui/pane-kit.h"

/* In words; or NULL. */
char *value_at_place(const Play *play, const GtkTextIter *iter);

/* The keys and the items of the view's menu that ask the other two, of the cursor's place. */
void code_questions_add(GtkTextView *view, Play *play);
