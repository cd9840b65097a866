/* Where the four panes of a step go. The code and the tools can change places:
 *
 *   text | run   | tools        text | run   | code
 *        | code  |                   | tools |
 *
 * With GtkPaned they would change parents too, and styling them again takes most of a frame. */
#pragma once

#include <gtk/gtk.h>
#include <stdbool.h>

/* Each has its divider. F8 picks them in this order. */
typedef enum {
  RUN_HEIGHT,
  SIDE_WIDTH,
  TEXT_WIDTH,
  LENGTH_COUNT,
} Length;

G_DECLARE_FINAL_TYPE(StepLayout, step_layout, REBOTE, STEP_LAYOUT, GtkWidget)

/* All but the run may be hidden. */
StepLayout *step_layout_new(GtkWidget *text, GtkWidget *run, GtkWidget *code, GtkWidget *tools);

void step_layout_put_code_beside(StepLayout *self, bool beside);

/* A divider that was dragged stays where it is until a different length is suggested.
 * No pane gets less room than it needs. */
void step_layout_suggest(StepLayout *self, Length length, int pixels);
