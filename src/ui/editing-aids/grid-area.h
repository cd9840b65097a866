/* Shows a LetterGrid as cells, and paints in it with the pointer or the keys.
 *
 *   "painted" ()        a cell has changed
 *   "stroke-ended" ()
 *   "brush-typed" ()    a key has chosen another brush
 */
#pragma once

#include "ui/pane-kit.h"
#include "workshop/writing/letter-grid.h"

G_DECLARE_FINAL_TYPE(GridArea, grid_area, REBOTE, GRID_AREA, GtkWidget)

struct _GridArea {
  GtkWidget parent;
  LetterGrid *grid;
  char brush;
  int column, row; /* where the keys paint, and where the pointer last did */
  int cell;        /* in pixels */
  char stroke;     /* the letter that the pointer is laying down */
};

GridArea *grid_area_new(void);

/* It takes the grid, which may be the one that it has, resized. */
void grid_area_show(GridArea *area, LetterGrid *grid);

guint32 colour_of_cell(const LetterGrid *grid, char letter);
