/* The class's page: one Class, kept up to date while it is on show, and the views of it.
 * Nothing here has a tutor, so nobody's progress can change. See docs/teachers/class.md.
 *
 *   "notice" (const char *)   something to tell the user
 */
#pragma once

#include "class/standing.h"
#include "store/errand.h"
#include "ui/pane-kit.h"

typedef enum {
  VIEW_GRID,
  VIEW_WORK,
  VIEW_ANSWERS,
  VIEW_GAMES,
  VIEW_FILES,
  VIEW_COUNT,
} ClassView;

G_DECLARE_FINAL_TYPE(ClassPage, class_page, REBOTE, CLASS_PAGE, GtkBox)

struct _ClassPage {
  GtkBox parent;
  Class *class;
  Errand *reading; /* of the Class that will take its place; or NULL */
  guint edition;   /* goes up whenever the pupils, or the language, are not as they were */
  int pupil;       /* these two are the chosen cell. They are -1 while there is none */
  int step;
  GArray *begun; /* of int: the steps of every lesson that anyone has begun */

  ClassView view;
  GtkWidget *views[VIEW_COUNT]; /* each is NULL until it is made */
  GtkWidget *tabs[VIEW_COUNT];
  GtkWidget *title, *status;
  Preferred read_in;
  GPtrArray *unsaved; /* the paths of reports that wait for the marks */
  guint timer;
  int beats;
};

ClassPage *class_page_new(void);

/* With NULL, this computer's profiles. It must succeed once before the page is shown.
 * The files are read behind, and the page is empty until then. */
bool class_page_open(ClassPage *page, const char *folder, GError **error);

void class_page_follow_language(ClassPage *page);

/* As class_save() does, but as soon as the marks that it needs are in. */
void class_page_save(ClassPage *page, const char *path);

/* Waits for the marks, if any report does. Call it before closing the window. */
void class_page_finish_saving(ClassPage *page);

/* Makes a view, or else fills it, ahead of its first use. False once both are done. */
bool class_page_get_ready(ClassPage *page, ClassView view);

void class_page_show(ClassPage *page, ClassView view);
void class_page_choose(ClassPage *page, int pupil, int step);

/* Calls `refresh` as the view comes on show, and at each change while it is. */
void class_page_follow(ClassPage *page, GtkWidget *view, void (*refresh)(GtkWidget *view));
