/* The list of bricks in memory, before and after, with a line from each old place to the new. */
#include "i18n/i18n.h"
#include "scenes/bricks/view/notes.h"

enum {
  LIST_LEFT = 128,
  CELL_PITCH = 39,
  CELL_REACH = 16,
  BEFORE_Y = 262,
  NOW_Y = 335,
};

static Point cell_centre(int place, double y)
{
  return (Point){LIST_LEFT + (place + 0.5) * CELL_PITCH, y};
}

static void draw_cell(Canvas *canvas, Point centre, int column, Ink ink)
{
  canvas_box(canvas, square_around(centre, 2 * CELL_REACH), (Pen){.ink = ink});
  canvas_text(canvas, centre, (Lettering){.ink = INK_BACKGROUND, .height = 20, .bold = true}, "%c",
              brick_letter(column));
}

static void draw_removed_cell(Canvas *canvas, Point centre, int column)
{
  Pen pen = {.ink = INK_MUTED, .fade = 0.4, .width = 1};
  canvas_box(canvas, square_around(centre, 2 * CELL_REACH), pen);
  mark_cross(canvas, centre, CELL_REACH * G_SQRT2, pen);
  canvas_text(canvas, centre, (Lettering){.ink = INK_TEXT, .height = 20}, "%c",
              brick_letter(column));
}

static void draw_place(Canvas *canvas, int place, double y)
{
  canvas_text(canvas, cell_centre(place, y), (Lettering){.ink = INK_MUTED, .height = 17}, "%d",
              place);
}

static void name_list(Canvas *canvas, double y, const char *name)
{
  canvas_text(canvas, (Point){LIST_LEFT - 8, y},
              (Lettering){.ink = INK_TEXT, .anchor = ANCHOR_RIGHT, .height = 18}, "%s", name);
}

static int place_now(const Bricks *game, int row, int column)
{
  for (int place = 0; place < game->brick_count; place++)
    if (game->bricks[place].row == row && game->bricks[place].column == column)
      return place;
  return -1;
}

static void draw_before(Canvas *canvas, const Moment *moment, BrickSet before)
{
  int place = 0;
  name_list(canvas, BEFORE_Y, _("before"));
  for (int bit = 0; bit < MAX_BRICKS && place < WALL_COLUMNS; bit++) {
    int row = bit / WALL_COLUMNS;
    int column = bit % WALL_COLUMNS;
    if (!bricks_include(before, row, column))
      continue;
    int now = place_now(&bricks_of(moment)->game, row, column);
    Point centre = cell_centre(place, BEFORE_Y);
    draw_place(canvas, place++, BEFORE_Y - CELL_REACH - 12);
    if (now < 0) {
      draw_removed_cell(canvas, centre, column);
      continue;
    }
    canvas_line(canvas, (Point){centre.x, BEFORE_Y + CELL_REACH},
                cell_centre(now, NOW_Y - CELL_REACH), look_line(moment->look));
    draw_cell(canvas, centre, column, row_ink(row));
  }
}

void bricks_note_list(Canvas *canvas, const Moment *moment)
{
  const BricksState *state = bricks_of(moment);
  const Bricks *game = &state->game;

  name_list(canvas, NOW_Y, _("the list"));
  for (int place = 0; place < MIN(game->brick_count, WALL_COLUMNS); place++) {
    const Brick *brick = &game->bricks[place];
    draw_cell(canvas, cell_centre(place, NOW_Y), brick->column,
              brick->bomb ? INK_GOLD : row_ink(brick->row));
    draw_place(canvas, place, NOW_Y + CELL_REACH + 12);
  }
  if (state->blast.count > 0) {
    draw_before(canvas, moment, state->blast.before);
    canvas_text(canvas, (Point){BRICKS_WIDTH / 2.0, 175},
                (Lettering){.ink = look_ink(moment->look), .label = true},
                _("Removed: %d    Skipped: %d"), state->blast.removed, state->blast.skipped);
  } else if (state->impact.count > 0) {
    draw_before(canvas, moment, state->whole_wall);
  }
}
