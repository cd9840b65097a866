/* The panes that show the tutor. Each follows it by itself, until it is disposed.
 * Those that need only a play, and so can serve any page, have headers of their own. */
#pragma once

#include "tutor/tutor.h"
#include "ui/stage/stage-pane.h"
#include "ui/widgets/passages.h"

GtkWidget *profile_button_new(Tutor *tutor);
GtkWidget *notices_new(Tutor *tutor);

GtkWidget *shortcuts_page_new(void);
GtkWidget *about_page_new(void);

GtkWidget *browser_new(Tutor *tutor);
void browser_start_search(GtkWidget *browser);

/* What to read and do. */
GtkWidget *prose_pane_new(Tutor *tutor, GtkWidget *under_text);
GtkWidget *question_card_new(Tutor *tutor);
GtkWidget *guess_card_new(Tutor *tutor);
GtkWidget *goal_card_new(Tutor *tutor);
GtkWidget *starter_card_new(Tutor *tutor);
GtkWidget *writing_card_new(Tutor *tutor);
GtkWidget *record_note_new(Tutor *tutor);
GtkWidget *c_links_new(Tutor *tutor);

/* A dot for each of a lesson's steps, which opens it. `current` may be NULL. */
GtkWidget *step_dots_new(void);
void step_dots_show(GtkWidget *dots, Tutor *tutor, const Lesson *lesson, const Step *current);

void button_opens_step(GtkWidget *button, const Step *step);

/* The run. */
GtkWidget *mode_switch_new(Tutor *tutor);
GtkWidget *step_stage_new(Tutor *tutor, StagePane *stage);

/* What can be changed. */
GtkWidget *menus_pane_new(Tutor *tutor);
