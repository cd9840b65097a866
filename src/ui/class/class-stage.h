/* A stage with its clock and a play of its own, on which to run what a class has handed in. */
#pragma once

#include "store/own-code.h"
#include "ui/stage/stage-pane.h"

G_DECLARE_FINAL_TYPE(ClassStage, class_stage, REBOTE, CLASS_STAGE, GtkBox)

struct _ClassStage {
  GtkBox parent;
  Play *play;
  StagePane *pane;
  GtkWidget *running, *trouble;
};

ClassStage *class_stage_new(void);

/* Each loads it paused at its start, or else shows why it cannot run. `step` is one in full, and
 * with no `code` it is as a pupil first sees it. That is an array of OwnCode, or NULL; of two for
 * one feature, the first runs. */
void class_stage_load_step(ClassStage *stage, const Step *step, const GArray *code);
void class_stage_load_game(ClassStage *stage, const char *title, const char *source);

void class_stage_show_trouble(ClassStage *stage, const char *trouble);

/* Sets it going, and gives it the keys. */
void class_stage_play(ClassStage *stage);
