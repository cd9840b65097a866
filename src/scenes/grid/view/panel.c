#include "scenes/grid/view/panel.h"

enum {
  BORDER = 3,
};

Box panel_cell(double left, Cell cell)
{
  return (Box){left + (cell.column - LEFT_COLUMN) * GRID_CELL_SIDE,
               GRID_PANEL_TOP + (cell.row - TOP_ROW) * GRID_CELL_SIDE, GRID_CELL_SIDE,
               GRID_CELL_SIDE};
}

Point panel_cell_centre(double left, Cell cell)
{
  Box box = panel_cell(left, cell);
  return (Point){box.x + box.width / 2, box.y + box.height / 2};
}

void panel_draw_frame(Canvas *canvas, double left, const char *title)
{
  Box inside = {left, GRID_PANEL_TOP, PANEL_WIDTH, PANEL_HEIGHT};
  Box outside = box_grown(inside, BORDER);
  canvas_box(canvas, outside, (Pen){.ink = INK_WALL});
  canvas_box(canvas, inside, (Pen){.ink = INK_OUTSIDE});
  mark_grid(canvas, inside, GRID_CELL_SIDE);
  canvas_text(canvas, (Point){left + PANEL_WIDTH / 2.0, outside.y - 1},
              (Lettering){.ink = INK_MUTED, .anchor = ANCHOR_BOTTOM, .height = 18}, "%s", title);
}

static Ink character_ink(char character)
{
  switch (character) {
  case 'X':
    return INK_GOOD;
  case '$':
    return INK_GOLD;
  case '*':
  case '!':
    return INK_BACKGROUND;
  default:
    return INK_TEXT;
  }
}

void panel_draw_character(Canvas *canvas, Point centre, char character)
{
  if (character == '*') {
    double r = GRID_CELL_SIDE * 0.6;
    Point corners[] = {{centre.x, centre.y - r},
                       {centre.x + r, centre.y},
                       {centre.x, centre.y + r},
                       {centre.x - r, centre.y}};
    canvas_path(canvas, corners, G_N_ELEMENTS(corners), (Pen){.ink = INK_ANGLE});
  }
  if (character == '!')
    canvas_box(canvas, square_around(centre, GRID_CELL_SIDE - 4), (Pen){.ink = INK_BAD});
  Lettering lettering = {
    .ink = character_ink(character), .height = GRID_CELL_SIDE - 1, .bold = true, .monospace = true};
  canvas_text(canvas, centre, lettering, "%c", g_ascii_isgraph(character) ? character : '?');
}

/* Rock, earth and darkness are blocks, as in text mode, so a run of one is a single box. */
static bool draw_block(Canvas *canvas, Box run, char character)
{
  if (character == '#')
    canvas_box(canvas, run, (Pen){.ink = INK_MUTED});
  else if (character == '.')
    canvas_box(canvas, run, (Pen){.ink = INK_BUGGY, .fade = 0.75});
  else if (character == UNLIT)
    canvas_box(canvas, run, (Pen){.ink = INK_GRID});
  else
    return false;
  return true;
}

static void draw_row(Canvas *canvas, double left, int row, const char cells[COLUMNS])
{
  for (int first = LEFT_COLUMN, end; first <= RIGHT_COLUMN; first = end) {
    char character = cells[first];
    for (end = first + 1; end <= RIGHT_COLUMN && cells[end] == character;)
      end++;

    Box run = panel_cell(left, (Cell){row, first});
    run.width *= end - first;
    if (character == ' ' || draw_block(canvas, run, character))
      continue;
    for (int column = first; column < end; column++)
      panel_draw_character(canvas, panel_cell_centre(left, (Cell){row, column}), character);
  }
}

void panel_draw_cells(Canvas *canvas, double left, const char cells[ROWS][COLUMNS])
{
  for (int row = TOP_ROW; row <= BOTTOM_ROW; row++) {
    draw_row(canvas, left, row, cells[row]);
    canvas_next_layer(canvas);
  }
}
