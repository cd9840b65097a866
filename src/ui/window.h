/* The window: a header over a stack of pages, of which the step's and the workshop's are the main
 * ones. Its signal "page-changed" says that another page, or another game, is on show. */
#pragma once

#include "store/games/games.h"
#include "ui/class/class-page.h"
#include "ui/step-page.h"
#include "ui/workshop/workshop-page.h"

G_DECLARE_FINAL_TYPE(Window, window, REBOTE, WINDOW, AdwApplicationWindow)

struct _Window {
  AdwApplicationWindow parent;
  Tutor *tutor;
  GtkStack *pages;
  StepPage *step_page;
  GtkWidget *header;

  /* These are NULL until window_make_workshop(). */
  Workshop *workshop;
  Games *games; /* of the pupil who opened it */
  WorkshopPage *workshop_page;
  GtkWidget *workshop_header;

  ClassPage *class_page; /* NULL until a class is first opened */

  bool may_lose_work; /* the user has agreed to close it with progress unsaved */
};

Window *window_new(GtkApplication *application, Tutor *tutor);

/* Shows it, on the page that was opened, or else on the tutor's step, or else on the browser. */
void window_present(Window *window);
void window_close(Window *window);

/* "step", "workshop", "lessons", "games", "class", "shortcuts" or "about". */
GtkWidget *window_show_page(Window *window, const char *name);

void window_add_workshop_page(Window *window);

/* After a change to which page or game is on show. */
void window_follow_page(Window *window);

/* The workshop's while that is on show, and otherwise the tutor's. */
Play *window_play(const Window *window);

void window_set_projector(Window *window, bool on);

/* In actions.c, file-actions.c and progress-actions.c. */
void window_add_actions(Window *window);
void window_add_file_actions(Window *window);
void window_add_progress_actions(Window *window);
void window_enable_action(Window *window, const char *name, bool enabled);

/* Asks first, unless the file has the name of the pupil who is working. */
void window_import_progress(Window *window, const char *path);
