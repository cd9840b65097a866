/* The views of a class, and what they share. */
#pragma once

#include "ui/class/class-page.h"

GtkWidget *grid_view_new(ClassPage *page);
GtkWidget *work_view_new(ClassPage *page);
GtkWidget *answers_view_new(ClassPage *page);
GtkWidget *games_view_new(ClassPage *page);
GtkWidget *files_view_new(ClassPage *page);

/* The drawn part of the first. It returns through `focus` the widget that takes the keyboard. */
GtkWidget *class_grid_new(ClassPage *page, GtkWidget **focus);

/* "Bounce › 3. The walls" */
char *step_in_course(const Step *step);

/* Whose it is, which step, and how they stand in it. */
char *cell_in_words(const Class *class, int pupil, int step);

/* The grid has a column for each of page->begun. The second is the chosen step's, or -1. */
int step_of_column(const ClassPage *page, int column);
int class_page_column(const ClassPage *page);

/* A list that makes widgets only for the rows in view. It takes over the model. */
GtkWidget *text_list_new(GtkSelectionModel *strings);
GtkWidget *list_scroller_new(GtkWidget *list);

/* Sets all of a list's strings. It leaves it alone, and is false, if they are the same. */
bool strings_become(GtkStringList *list, GStrvBuilder *builder);

/* A label that is cut short where it does not fit. */
GtkWidget *one_line_new(const char *classes);

GtkWidget *halves_new(GtkWidget *left, GtkWidget *right);

/* `clicked` gets the button, whose index is the direction: -1 or 1. */
GtkWidget *arrow_button_new(int direction, const char *english, GCallback clicked, void *data);

void draw_marked_place(Canvas *canvas, Point mark, Ink ink);
