/* Sets GTK up to draw cheaply on a machine with no GPU. */
#pragma once

#include <gtk/gtk.h>

/* GTK takes this choice only from the environment, so make it before any thread starts. */
void draw_with_cairo(void);

/* Keeps that choice from a program that we launch. */
void rendering_restore_environment(GAppLaunchContext *context);

/* Once the window is on show. */
void pace_frames_only_if_composited(GtkWidget *window);
