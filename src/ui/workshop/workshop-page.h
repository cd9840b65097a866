/* The workshop's page: the code on the left, and on the right the stage over its tools. */
#pragma once

#include "ui/code/code-editor.h"
#include "ui/code/step-strip.h"
#include "ui/stage/stage-pane.h"
#include "workshop/workshop.h"

G_DECLARE_FINAL_TYPE(WorkshopPage, workshop_page, REBOTE, WORKSHOP_PAGE, AdwBin)

struct _WorkshopPage {
  AdwBin parent;
  Workshop *workshop;
  CodeEditor *editor;
  StepStrip *strip;
  StagePane *stage_pane;
  GtkWidget *stage; /* takes the keyboard */
  GtkWidget *code, *status, *both, *clock, *tools, *run;
  GtkWidget *reference; /* made when first asked for */
  GtkPaned *split;
  int split_width; /* of the page, when the divider was last put in its middle */
  bool is_alone;   /* the game is, with no code or tools */
};

/* Its signal "view-changed" says that the game is now alone or not, or the reference on show. */
WorkshopPage *workshop_page_new(Workshop *workshop);

void workshop_page_fit(WorkshopPage *page, int width);

/* For the game, or for the editor if there is no game to play yet. */
void workshop_page_take_keys(WorkshopPage *page);

void workshop_page_set_alone(WorkshopPage *page, bool is_alone);

/* These two first bring the code back, if the game is alone. */
void workshop_page_edit(WorkshopPage *page);
void workshop_page_compare(WorkshopPage *page, bool compares);

/* Whether the text compiles. If not, it shows the mistake, and says this. */
bool workshop_page_is_sound(WorkshopPage *page, const char *otherwise);

/* Leaves whatever was last entered. False if there is nothing to leave. */
bool workshop_page_escape(WorkshopPage *page);

/* In the place of the stage and its tools. `name` may be NULL, for its top. */
void workshop_page_show_reference(WorkshopPage *page, const char *name);
void workshop_page_hide_reference(WorkshopPage *page);
bool workshop_page_shows_reference(const WorkshopPage *page);
