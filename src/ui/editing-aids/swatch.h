/* A small square of one of a game's colours, which are 0xRRGGBB. */
#pragma once

#include <gtk/gtk.h>

GdkRGBA rgba_of(guint32 colour);

/* Black or white, whichever can be read on it. */
GdkRGBA ink_on(guint32 colour);

/* With an edge, so that white shows on white. */
void swatch_draw(GtkSnapshot *snapshot, const graphene_rect_t *box, guint32 colour);

/* With a letter on it, unless that is 0. */
GtkWidget *swatch_new(guint32 colour, char letter);
