/* Underlines the calls to a scene's helpers in a view of code, and opens them. */
#pragma once

#include "ui/pane-kit.h"

/* The view must hold on to the play, and disconnect the handlers that have it when it lets go. */
void helper_links_add(GtkTextView *view, Play *play);

bool is_on_helper_link(const GtkTextIter *place);

/* False where the pointer is beyond the text. */
bool letter_at_pointer(GtkTextView *view, double x, double y, GtkTextIter *place);
