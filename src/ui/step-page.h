/* The step's page: the text, the stage, the code and the tools, arranged to suit the window and
 * what the learner is doing. The text is always on the left. */
#pragma once

#include "ui/code/code-pane.h"
#include "ui/step-layout.h"

typedef enum {
  CODE_UNDER_STAGE,  /* with the tools in a column on the right */
  CODE_BESIDE_STAGE, /* to edit, or to read a long rule; the tools go under the stage */
  TWO_COLUMNS,       /* in a narrow window: the code under the stage, the tools under the text */
} Arrangement;

G_DECLARE_FINAL_TYPE(StepPage, step_page, REBOTE, STEP_PAGE, AdwBin)

struct _StepPage {
  AdwBin parent;
  Tutor *tutor;
  StagePane *stage_pane;
  GtkWidget *stage; /* takes the keyboard */
  CodePane *code_pane;
  GtkWidget *text, *clock, *code, *tools;
  GtkWidget *apart, *under_text; /* one of them holds the tools */
  GtkWidget *tools_pane;         /* scrolls them, while they are apart */
  StepLayout *layout;

  double text_scale;
  int usual_width, usual_height; /* the window's, were its text of the usual size */
  Arrangement arrangement;
  bool stage_fills;
};

StepPage *step_page_new(Tutor *tutor);

/* Shares the room out, for a window of this size whose text is so many times the usual size.
 * The learner can then drag the dividers. */
void step_page_fit(StepPage *page, int width, int height, double text_scale);

/* Leaves only the stage, with its modes and its clock. */
void step_page_fill_with_stage(StepPage *page, bool fills);
