/* A quantity against time, for one run or two, with axes and a cursor. */
#pragma once

#include "draw/view.h"
#include "engine/run.h"

enum {
  MAX_PLOT_LINES = 2,
};

typedef struct {
  Look look;
  Samples behind, ahead; /* up to the cursor, and after it */
} PlotLine;

typedef struct {
  const Quantity *quantity;
  int column;
  PlotLine lines[MAX_PLOT_LINES];
  int line_count;
  int cursor;
  int last_tick; /* nothing later is drawn */
  int span;      /* ticks across; the plot turns a page when the cursor reaches its edge */
} Plot;

/* Returns the box inside the axes. */
Box plot_draw(Canvas *canvas, const Plot *plot, Box window);

/* The tick at this x, given the box that plot_draw() returned. */
int plot_tick_at(const Plot *plot, Box inside, double x);
