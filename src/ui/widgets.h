/* Short ways to make the widgets that every pane uses. Text given as `english` is marked with N_()
 * by the caller, and is translated again whenever the language changes. */
#pragma once

#include "i18n/i18n.h"

#include <adwaita.h>

/* Boxes of the given children. */
GtkWidget *box_of(GtkOrientation orientation, int spacing, GtkWidget *const *children);
#define COLUMN(spacing, ...)                                                                       \
  box_of(GTK_ORIENTATION_VERTICAL, spacing, (GtkWidget *[]){__VA_ARGS__, NULL})
#define ROW(spacing, ...)                                                                          \
  box_of(GTK_ORIENTATION_HORIZONTAL, spacing, (GtkWidget *[]){__VA_ARGS__, NULL})
void box_clear(GtkWidget *box);

/* Each returns the widget that it was given. `classes` are style classes, parted by spaces. */
GtkWidget *styled(GtkWidget *widget, const char *classes);
GtkWidget *widened(GtkWidget *widget);
GtkWidget *centred(GtkWidget *widget);
GtkWidget *saying(GtkWidget *widget, const char *property, const char *english);
/* For a control with no words on it: its name for screen readers, and also as a tooltip. */
GtkWidget *named(GtkWidget *widget, const char *english);
GtkWidget *explained(GtkWidget *widget, const char *english);

void set_style(GtkWidget *widget, const char *class, bool on);
void set_spoken_name(GtkWidget *widget, const char *name);

/* The height of the widget's letters, in pixels. */
double text_size_of(GtkWidget *widget);

/* A label that wraps and starts at the left. */
GtkWidget *paragraph(const char *classes);
/* Sets Pango markup from a lesson, and hides the label when there is none. */
void paragraph_show(GtkWidget *label, const char *markup);
void label_set(GtkWidget *label, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Holds a column that sits beside others. GTK would otherwise ask it how wide it must be for a
 * given height, which with wrapping text is slow, and in GTK 4.8 goes wrong. */
GtkWidget *beside_others(GtkWidget *column);

GtkWidget *scrolling(GtkWidget *child);
/* Calls it once the widget has been laid out as it is now, if it is still on show. */
void after_next_frame(GtkWidget *widget, void (*call)(GtkWidget *widget));
/* Scrolls to a widget inside one of those, once it has been laid out. */
void scroll_into_view(GtkWidget *widget);

/* Buttons leave the keyboard with the game when clicked. `clicked` gets `data` first. */
GtkWidget *button_calling(const char *english, GCallback clicked, void *data);
GtkWidget *button_for_action(const char *english, const char *action);
GtkWidget *icon_button(const char *icon, const char *english, const char *action);
/* A button whose text wraps. It returns through `label` where that text goes. */
GtkWidget *wordy_button(GtkWidget **label);

/* A zeroed struct that lasts as long as the widget. */
#define STATE_OF(widget, Type) ((Type *)attach_state(widget, g_new0(Type, 1)))
void *attach_state(GtkWidget *widget, void *state);
void *state_of(GtkWidget *widget);

/* For rows of buttons that share one handler. */
void set_index(void *widget, int index);
int index_of(void *widget);

void widgets_retranslate(void);

/* A passing message in the window that the widget is in. The window owns the result. */
AdwToast *toast(GtkWidget *widget, const char *format, ...) G_GNUC_PRINTF(2, 3);
/* Gives it an Undo button, which activates the action with that path. */
void toast_offer_undo(AdwToast *message, const char *action, const char *path);
