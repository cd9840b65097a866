/* The window: a header over a stack of pages, of which the step's is the main one. */
#pragma once

#include "ui/step-page.h"

typedef struct {
  Tutor *tutor;
  GtkWidget *widget;
  GtkStack *pages;
  StepPage *step_page;
  guint reader; /* reads lessons while the window is idle */
} Window;

Window *window_new(GtkApplication *application, Tutor *tutor);

/* Shows it, on the tutor's step or else on the browser. */
void window_present(Window *window);
void window_close(Window *window);

/* "step", "lessons", "shortcuts" or "about". */
GtkWidget *window_show_page(Window *window, const char *name);

void window_set_projector(Window *window, bool on);

/* In actions.c and file-actions.c. */
void window_add_actions(Window *window);
void window_add_file_actions(Window *window);
void window_enable_action(Window *window, const char *name, bool enabled);
