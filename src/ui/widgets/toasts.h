/* Passing messages at the foot of the window. */
#pragma once

#include <adwaita.h>

/* Makes a window's content one that toasts can be shown over. */
GtkWidget *with_toasts(GtkWidget *content);

/* In the window that the widget is in, which owns the result. */
AdwToast *toast(GtkWidget *widget, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Gives it an Undo button, which activates the action with that path. */
void toast_offer_undo(AdwToast *message, const char *action, const char *path);
