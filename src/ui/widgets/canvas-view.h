/* A widget that shows a Canvas.
 *
 * Each shape becomes a render node, and a shape that has not changed keeps its node, so GTK
 * repaints only the few pixels around what moved. That is what gives 60 frames a second on a few
 * percent of a core with no GPU. */
#pragma once

#include "draw/canvas.h"

#include <adwaita.h>

#define CANVAS_TYPE_VIEW canvas_view_get_type()
G_DECLARE_FINAL_TYPE(CanvasView, canvas_view, CANVAS, VIEW, GtkWidget)

typedef void (*CanvasDraw)(Canvas *canvas, Box window, void *data);

typedef enum {
  SURFACE_STAGE, /* dark in any style, with round corners */
  SURFACE_PAGE,  /* drawn straight on the window's own colour */
} Surface;

GtkWidget *canvas_view_new(Surface surface, CanvasDraw draw, void *data);

/* Draws the canvas again, and has the widget repainted if that changed anything. */
void canvas_view_refresh(GtkWidget *widget);

/* Leaves that to the next frame, for when the widget may have another size by then. */
void canvas_view_refresh_later(GtkWidget *widget);
