/* Draws one of the grid's two arrays as a panel of characters, and what goes beside it. */
#pragma once

#include "draw/view.h"
#include "scenes/boxes.h"
#include "scenes/grid/model.h"

enum {
  PANEL_WIDTH = (RIGHT_COLUMN - LEFT_COLUMN + 1) * GRID_CELL_SIDE,
  PANEL_HEIGHT = (BOTTOM_ROW - TOP_ROW + 1) * GRID_CELL_SIDE,
};

static inline const GridState *grid_of(const Moment *moment)
{
  return (const GridState *)moment->state->bytes;
}

/* `left` says which panel: GRID_SCREEN_LEFT or GRID_MAP_LEFT. */
Box panel_cell(double left, Cell cell);
Point panel_cell_centre(double left, Cell cell);

void panel_draw_frame(Canvas *canvas, double left, const char *title);
void panel_draw_cells(Canvas *canvas, double left, const char cells[ROWS][COLUMNS]);
void panel_draw_character(Canvas *canvas, Point centre, char character);

/* The miner's gauges, key and messages. */
void grid_note_mine(Canvas *canvas, const Moment *moment);
