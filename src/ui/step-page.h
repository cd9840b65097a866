/* The step's page: text on the left, the stage over the code in the middle, and tools on the right.
 * Where the window is too narrow for its text, the tools go under the step's text instead. */
#pragma once

#include "ui/panes.h"

G_DECLARE_FINAL_TYPE(StepPage, step_page, REBOTE, STEP_PAGE, AdwBin)

struct _StepPage {
  AdwBin parent;
  Tutor *tutor;
  GtkWidget *stage, *code_pane;
  GtkWidget *tools, *tools_column;
  GtkWidget *beside_stage, *under_text; /* one of them holds the tools */
  GtkPaned *left_split, *code_split;
  double text_scale; /* these two as they were at the last fitting */
  int usual_width;
  bool narrow;
};

StepPage *step_page_new(Tutor *tutor);

/* Shares the room out, for a window of this size whose text is so many times the usual size.
 * The learner can then drag the dividers. */
void step_page_fit(StepPage *page, int width, int height, double text_scale);

/* Gives the code more of the height, and opens the editor on this feature; or, with -1, on the one
 * that is showing. */
void step_page_edit(StepPage *page, int feature);
