/* The window: a header over a stack of pages, of which the step's is the main one. */
#pragma once

#include "ui/step-page.h"

G_DECLARE_FINAL_TYPE(Window, window, REBOTE, WINDOW, AdwApplicationWindow)

struct _Window {
  AdwApplicationWindow parent;
  Tutor *tutor;
  GtkStack *pages;
  StepPage *step_page;
  guint reader;       /* reads lessons while the window is idle */
  bool may_lose_work; /* the user has agreed to close it with progress unsaved */
};

Window *window_new(GtkApplication *application, Tutor *tutor);

/* Shows it, on the tutor's step or else on the browser. */
void window_present(Window *window);
void window_close(Window *window);

/* "step", "lessons", "shortcuts" or "about". */
GtkWidget *window_show_page(Window *window, const char *name);

void window_set_projector(Window *window, bool on);

/* In actions.c, file-actions.c and progress-actions.c. */
void window_add_actions(Window *window);
void window_add_file_actions(Window *window);
void window_add_progress_actions(Window *window);
void window_enable_action(Window *window, const char *name, bool enabled);

/* Asks first, unless the file has the name of the pupil who is working. */
void window_import_progress(Window *window, const char *path);
