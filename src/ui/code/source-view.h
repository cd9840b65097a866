/* Shows the C in a CodeBuffer, and says what a name in it means and what the paused tick did there.
 * The scene's helpers are underlined, and a click or F12 on one activates "code.open-helper" with
 * its name.
 *
 *   "draw-over" (GtkSnapshot *)        draw on the text, in the buffer's coordinates
 *   "pointer-name" (double x, double y)  return the pointer's shape there, or NULL for the usual
 */
#pragma once

#include "ui/code/code-buffer.h"
#include "ui/pane-kit.h"

/* It explains the names under the pointer, with their values in the play. */
GtkWidget *source_view_new(Play *play, CodeBuffer *buffer);

/* For a screen reader, which then hears what the paused tick did. */
void source_view_describe(GtkWidget *view, const char *description);

/* Its line numbers, which are to be redrawn when the remarks change. */
GtkWidget *source_view_numbers(GtkWidget *view);

/* The numbers and their gutter hold on to the view, so left to itself it is never freed. Its owner
 * keeps a reference, and gives that up through this. */
void source_view_let_go(void *view);

bool is_cursor_in_view(GtkTextView *view);
bool plays_a_game(const Play *play);

CodeBuffer *source_view_buffer(GtkWidget *view);
