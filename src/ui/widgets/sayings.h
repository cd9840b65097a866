/* Words on widgets that follow the language. `english` is marked with N_() by the caller, and is
 * translated again whenever the language changes. Each returns the widget that it was given. */
#pragma once

#include "i18n/i18n.h"

#include <gtk/gtk.h>

GtkWidget *saying(GtkWidget *widget, const char *property, const char *english);

/* For a control with no words on it: its name for screen readers, and also as a tooltip. */
GtkWidget *named(GtkWidget *widget, const char *english);
GtkWidget *explained(GtkWidget *widget, const char *english);

/* For words that the caller keeps up to date. */
void set_spoken_name(GtkWidget *widget, const char *name);
void set_spoken_description(GtkWidget *widget, const char *description);
/* GTK's own asks the X server where the pointer is at each change, and waits for the answer. */
void set_tooltip(GtkWidget *widget, const char *text);

void widgets_retranslate(void);
