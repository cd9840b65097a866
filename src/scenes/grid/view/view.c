/* The screen and the map side by side, and the aids that point into them. */
#include "i18n/i18n.h"
#include "scenes/grid/view/panel.h"
#include "scenes/splashes.h"

enum {
  GAIN_SHOWN_TICKS = 45,
};

static void draw_rulers(Canvas *canvas)
{
  for (int row = TOP_ROW; row <= BOTTOM_ROW; row += 2) {
    Point place = {GRID_SCREEN_LEFT - 6, panel_cell_centre(0, (Cell){.row = row}).y};
    canvas_text(canvas, place, (Lettering){.ink = INK_Y, .anchor = ANCHOR_RIGHT, .height = 14},
                "%d", row);
  }
  for (int column = LEFT_COLUMN + 1; column <= RIGHT_COLUMN; column += 2) {
    Point place = panel_cell_centre(GRID_SCREEN_LEFT, (Cell){BOTTOM_ROW + 1, column});
    place.y += 3;
    canvas_text(canvas, place, (Lettering){.ink = INK_X, .height = 14}, "%d", column);
  }
}

static void draw_ground(Canvas *canvas, const Moment *moment)
{
  panel_draw_frame(canvas, GRID_SCREEN_LEFT, _("screen: what you see"));
  if (moment_shows(moment, GRID_AID_MAP))
    panel_draw_frame(canvas, GRID_MAP_LEFT, _("map: what is there"));
  draw_rulers(canvas);
}

static void draw_figures(Canvas *canvas, const Moment *moment)
{
  const Grid *game = &grid_of(moment)->game;
  canvas_box(canvas, panel_cell(GRID_SCREEN_LEFT, game->player),
             (Pen){.ink = look_ink(moment->look), .fade = 0.65});
  panel_draw_cells(canvas, GRID_SCREEN_LEFT, game->screen);
  if (!moment_shows(moment, GRID_AID_MAP))
    return;
  panel_draw_cells(canvas, GRID_MAP_LEFT, game->map);
  canvas_box(canvas, panel_cell(GRID_MAP_LEFT, game->player),
             (Pen){.ink = look_ink(moment->look), .width = 2});
}

static void note_address(Canvas *canvas, Cell player)
{
  Box cell = panel_cell(GRID_SCREEN_LEFT, player);
  canvas_box(canvas, (Box){GRID_SCREEN_LEFT, cell.y, PANEL_WIDTH, cell.height},
             (Pen){.ink = INK_Y, .fade = 0.85});
  canvas_box(canvas, (Box){cell.x, GRID_PANEL_TOP, cell.width, PANEL_HEIGHT},
             (Pen){.ink = INK_X, .fade = 0.85});

  Lettering code = {.ink = INK_Y, .anchor = ANCHOR_LEFT, .height = 19, .monospace = true};
  canvas_text(canvas, (Point){GRID_MAP_LEFT, 160}, code, "player.row = %d", player.row);
  code.ink = INK_X;
  canvas_text(canvas, (Point){GRID_MAP_LEFT, 192}, code, "player.column = %d", player.column);
  code.ink = INK_TEXT;
  canvas_text(canvas, (Point){GRID_MAP_LEFT, 250}, code, "screen[%d][%d]", player.row,
              player.column);
}

static void note_reading(Canvas *canvas, const Grid *game)
{
  Cell player = game->player;
  char thing = game->map[player.row][player.column];
  Point place = {GRID_MAP_LEFT + PANEL_WIDTH / 2.0, GRID_PANEL_TOP + PANEL_HEIGHT + 3};
  canvas_text(canvas, place, (Lettering){.anchor = ANCHOR_TOP, .height = 18, .monospace = true},
              "map[%d][%d] == '%c'", player.row, player.column,
              g_ascii_isprint(thing) ? thing : '?');
}

static void note_stay(Canvas *canvas, const Moment *moment)
{
  const GridState *grid = grid_of(moment);
  Cell player = grid->game.player;
  if (grid->game.map[player.row][player.column] == ' ')
    return;
  Point place = panel_cell_centre(GRID_MAP_LEFT, player);
  place.y += GRID_CELL_SIDE;
  Lettering lettering = {.ink = look_ink(moment->look), .anchor = ANCHOR_TOP, .label = true};
  canvas_text(canvas, place, lettering, _("ticks here: %d"), grid->seen.stay);
  place.y += canvas_line_height(canvas);
  if (grid->game.scored)
    canvas_text(canvas, place, lettering, "scored == true");
}

/* A ghost gets the same dashed ring in both panels: empty on the screen, and full in the map. */
static void note_ghosts(Canvas *canvas, const Grid *game)
{
  Pen ring = {.ink = INK_BUGGY, .width = 2, .dashed = true};
  bool named = false;
  for (int row = TOP_ROW; row <= BOTTOM_ROW; row++) {
    for (int column = LEFT_COLUMN; column <= RIGHT_COLUMN; column++) {
      if (!grid_has_ghost(game, row, column))
        continue;
      Point in_map = panel_cell_centre(GRID_MAP_LEFT, (Cell){row, column});
      Point on_screen = panel_cell_centre(GRID_SCREEN_LEFT, (Cell){row, column});
      canvas_circle(canvas, in_map, GRID_CELL_SIDE * 0.7, ring);
      canvas_circle(canvas, on_screen, GRID_CELL_SIDE * 0.7, ring);
      if (!named)
        mark_label_beyond(canvas, in_map, point_add(in_map, (Point){0, 8}), INK_BUGGY, _("ghost"));
      named = true;
    }
  }
}

static void note_score(Canvas *canvas, const Moment *moment)
{
  const GridState *grid = grid_of(moment);
  canvas_text(canvas, (Point){GRID_WIDTH / 2.0 + 20, 20}, (Lettering){.height = 26, .bold = true},
              _("Score: %s"), number_rounded(grid->game.score, 0).text);
  if (moment_shows(moment, GRID_AID_MOVES))
    canvas_text(canvas, (Point){GRID_MAP_LEFT + PANEL_WIDTH, 22},
                (Lettering){.anchor = ANCHOR_RIGHT}, _("Moves: %d"), grid->seen.moves);

  int gain = grid->seen.gain;
  if (gain == 0 || grid->seen.gain_age > GAIN_SHOWN_TICKS)
    return;
  Point place = panel_cell_centre(GRID_SCREEN_LEFT, grid->game.player);
  place.y -= GRID_CELL_SIDE * 0.6;
  Lettering lettering = {
    .ink = gain > 0 ? INK_GOOD : INK_BAD, .anchor = ANCHOR_BOTTOM, .bold = true, .label = true};
  /* In a mine the cells around the player matter, so the gain goes beside the score. */
  if (grid->level == LEVEL_MINE)
    place = (Point){GRID_WIDTH * 0.75, 32};
  canvas_text(canvas, place, lettering, "%s%s", gain > 0 ? "+" : "", number_rounded(gain, 0).text);
}

static void draw_notes(Canvas *canvas, const Moment *moment)
{
  const Grid *game = &grid_of(moment)->game;
  if (moment_shows(moment, GRID_AID_ADDRESS))
    note_address(canvas, game->player);
  if (moment_shows(moment, GRID_AID_READING))
    note_reading(canvas, game);
  if (moment->machine->rules[GRID_EAT])
    note_score(canvas, moment);
  canvas_next_layer(canvas);
  if (moment_shows(moment, GRID_AID_STAY))
    note_stay(canvas, moment);
  if (moment_shows(moment, GRID_AID_GHOSTS))
    note_ghosts(canvas, game);
  if (moment->machine->rules[GRID_DIG])
    grid_note_mine(canvas, moment);
  splashes_draw(canvas, moment, &grid_of(moment)->cheers);
}

const View grid_view = {
  .ground = draw_ground,
  .figures = draw_figures,
  .notes = draw_notes,
};
