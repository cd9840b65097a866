/* The parts of the window. Each shows some of the tutor's state, and follows it by itself. */
#pragma once

#include "tutor/tutor.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layout.h"
#include "ui/widgets/sayings.h"
#include "ui/widgets/steady.h"
#include "ui/widgets/tab-stop.h"
#include "ui/widgets/toasts.h"
#include "ui/widgets/widgets.h"

GtkWidget *header_new(Tutor *tutor, GtkStack *pages);
GtkWidget *profile_button_new(Tutor *tutor);
GtkWidget *notices_new(Tutor *tutor);

GtkWidget *shortcuts_page_new(void);
GtkWidget *about_page_new(void);

GtkWidget *browser_new(Tutor *tutor);
void browser_start_search(GtkWidget *browser);

/* Left: what to read and do. */
GtkWidget *prose_pane_new(Tutor *tutor, GtkWidget *under_text);
GtkWidget *question_card_new(Tutor *tutor);
GtkWidget *guess_card_new(Tutor *tutor);
GtkWidget *goal_card_new(Tutor *tutor);

/* A dot for each of a lesson's steps, which opens it. `current` may be NULL. */
GtkWidget *step_dots_new(void);
void step_dots_show(GtkWidget *dots, Tutor *tutor, const Lesson *lesson, const Step *current);

/* Middle: the run. */
GtkWidget *mode_switch_new(Tutor *tutor);
GtkWidget *stage_pane_new(Tutor *tutor, GtkWidget **focus);
GtkWidget *controls_hint_new(Tutor *tutor, GtkWidget *stage_focus);
GtkWidget *clock_bar_new(Tutor *tutor);
GtkWidget *code_pane_new(Tutor *tutor);
/* Opens the editor on this feature, or with -1 on the one that is showing. */
void code_pane_edit(GtkWidget *widget, int feature);

/* Right: what can be changed, and what comes of it. */
GtkWidget *sliders_pane_new(Tutor *tutor);
GtkWidget *menus_pane_new(Tutor *tutor);
GtkWidget *plots_pane_new(Tutor *tutor);

/* Text that changes with every tick cannot be read, and costs more than the stage does.
 * This says whether to update it now: always when paused, else a few times a second. */
bool is_time_to_show(const Tutor *tutor, Changes changes, gint64 *last_shown, int times_a_second);

#define CHANGED_WORDS (CHANGED_STEP | CHANGED_LANGUAGE)
