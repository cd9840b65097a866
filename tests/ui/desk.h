/* The real window on a private Xvfb, worked by real key and pointer events from xdotool.
 * Any GTK warning or critical ends the test. */
#pragma once

#include "play/clock.h"
#include "support/play.h"
#include "support/program.h"
#include "ui/window.h"

/* In place of tests_init(): starts the X server, in an empty home. */
void desk_init(int *count, char ***arguments);
void desk_init_with_screen(int *count, char ***arguments, int width, int height);

/* Starts GTK, the first time. */
GtkApplication *desk_application(void);

/* In place of at the end. It comes before GTK 4.8's file chooser, whose leaks have no names. */
void desk_look_for_leaks_now(void);

void desk_forget_progress(void);
void scratch_remove(const char *name);

/* No browser opens in a test. This tells how the last address that was meant for one ends. */
bool desk_has_launched(const char *ending);

typedef Window Desk;

/* A new window with no progress, in English, paused on this step; or on the browser, with NULL. */
Desk *desk_open(const char *step);
Desk *desk_open_in(const char *step, Language language);
void desk_close(Desk *desk);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Desk, desk_close)

/* Starts a command, split as a shell would split it; or runs it while the window keeps working. */
GSubprocess *desk_start(const char *line);
void desk_run(const char *format, ...) G_GNUC_PRINTF(1, 2);
#define xdotool(...) desk_run("xdotool " __VA_ARGS__)

/* Works the window for a moment. False once the deadline has passed. */
bool desk_turn(gint64 deadline);
void desk_work_for(gint64 span);
void desk_settle(void);

/* Stops as the next frame ends, before anything that it leaves for an idle moment. */
void desk_finish_frame(GtkWidget *widget);

#define PATIENCE (30 * G_TIME_SPAN_SECOND)
#define WAIT_FOR(truth)                                                                            \
  for (gint64 deadline = g_get_monotonic_time() + PATIENCE; !(truth);)                             \
    if (!desk_turn(deadline))                                                                      \
  g_error("%s: waited in vain for %s", G_STRLOC, #truth)

/* The first widget on show whose text contains this, or whose spoken name is this; or NULL. */
GtkWidget *desk_find(Desk *desk, GType type, const char *text);
GtkWidget *desk_find_exactly(Desk *desk, GType type, const char *text);
bool desk_shows(Desk *desk, const char *text);
char *desk_code(Desk *desk);

/* The dialog that is open, or NULL. */
GtkWindow *desk_dialog(Desk *desk);

/* Whichever has the keyboard: a dialog, a popover, or else the window. */
GtkWidget *desk_front(Desk *desk);

/* This one and all that are on show within it. */
GPtrArray *widgets_on_show(GtkWidget *top);

/* To tell which one a failure is about. */
char *widget_in_words(GtkWidget *widget);

/* Of the whole window. */
void desk_resize(Desk *desk, int width, int height);

/* The first view of code on show, and where some of its text starts. */
GtkTextView *desk_code_view(Desk *desk);
GtkTextIter find_in_code(GtkTextView *view, const char *text);

/* A step's new sliders come one in each frame. */
void desk_wait_for_sliders(Desk *desk);

/* Places on the screen: a share of the way across a widget, or a point of the game. */
Point place_within(GtkWidget *widget, Point inside);
Point place_on(GtkWidget *widget, double share);
Point place_in_game(Desk *desk, Point place);

/* Neither scrolled away nor covered, at this point of it or at its middle. */
bool is_in_view_at(GtkWidget *widget, Point inside);
bool is_in_view(GtkWidget *widget);

void move_to(Point place);
void click_at(Point place);
void desk_click(Desk *desk, const char *text);
void drag(Point from, Point to);

/* Moves the focus as Tab does, but at once. test-focus.c presses the real key. */
void tab_to(Desk *desk, GtkWidget *widget);

/* Of the first run on show, now. */
double desk_value(Desk *desk, const char *quantity);
