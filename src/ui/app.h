/* Starts GTK and shows the window. */
#pragma once

#include "tutor/opening.h"

/* Returns when the window is closed. */
bool app_run(const Opening *opening, GError **error);

/* Its parts, for tests that drive the window from their own loop. The application is registered. */
typedef struct _GtkApplication GtkApplication;
GtkApplication *app_start(GError **error);
