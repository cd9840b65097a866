/* The tiles: solid ground, spikes, coins and flags. */
#include "scenes/platformer/view/notes.h"

static Box tile_box(int row, int column)
{
  return (Box){column * TILE, row * TILE, TILE, TILE};
}

static bool is_solid(const Platformer *game, int row, int column)
{
  return game->map[row][column] == '#';
}

static bool is_grassy(const Platformer *game, int row, int column)
{
  return row > 0 && is_solid(game, row, column) && !is_solid(game, row - 1, column);
}

/* Neighbours in a row share one box, which keeps a frame cheap. */
static void draw_runs(Canvas *canvas, const Platformer *game,
                      bool (*belongs)(const Platformer *, int, int), double height, Ink ink)
{
  for (int row = 0; row < MAP_ROWS; row++) {
    int length = 0;
    for (int column = 0; column <= MAP_COLUMNS; column++) {
      if (column < MAP_COLUMNS && belongs(game, row, column)) {
        length++;
      } else if (length > 0) {
        canvas_box(canvas, (Box){(column - length) * TILE, row * TILE, length * TILE, height},
                   (Pen){.ink = ink});
        length = 0;
      }
    }
  }
}

static void draw_spikes(Canvas *canvas, Box tile, bool hanging)
{
  double base = hanging ? tile.y : tile.y + TILE;
  double tip = hanging ? base + 20 : base - 20;
  Point teeth[5];
  for (int i = 0; i < 5; i++)
    teeth[i] = (Point){tile.x + i * TILE / 4.0, i % 2 ? tip : base};
  canvas_path(canvas, teeth, 5, (Pen){.ink = INK_BAD});
}

/* The cloth is only an outline until the flag counts. */
static void draw_flag(Canvas *canvas, Box tile, double height, Ink ink, bool filled)
{
  Point top = {tile.x + 7, tile.y + TILE - height};
  double size = height * 0.45;
  Point cloth[] = {top, {top.x + size, top.y + size / 2}, {top.x, top.y + size}, top};
  canvas_box(canvas, (Box){top.x - 2, top.y, 2, height}, (Pen){.ink = INK_MUTED});
  canvas_path(canvas, cloth, 4, (Pen){.ink = ink, .width = filled ? 0 : 1.5});
}

static void draw_thing(Canvas *canvas, const Platformer *game, int row, int column)
{
  Box tile = tile_box(row, column);
  Point middle = {tile.x + TILE / 2.0, tile.y + TILE / 2.0};
  char kind = game->map[row][column];

  if (kind == '^' || kind == 'v') {
    draw_spikes(canvas, tile, kind == 'v');
  } else if (kind == 'c') {
    draw_flag(canvas, tile, 26, INK_FIXED, point_distance(game->checkpoint, middle) < 1);
  } else if (kind == 'F') {
    draw_flag(canvas, tile, 48, INK_GOLD, game->coins_left == 0);
  } else if (kind == 'o') {
    canvas_circle(canvas, middle, 9, (Pen){.ink = INK_GOLD});
    canvas_box(canvas, box_around(middle, 3, 9), (Pen){.ink = INK_BACKGROUND, .fade = 0.5});
  }
}

static void draw_characters(Canvas *canvas, const Platformer *game)
{
  Lettering lettering = {.ink = INK_BACKGROUND, .height = 18, .monospace = true, .bold = true};
  for (int row = 0; row < MAP_ROWS; row++)
    for (int column = 0; column < MAP_COLUMNS; column++)
      if (is_solid(game, row, column))
        canvas_text(canvas, (Point){(column + 0.5) * TILE, (row + 0.55) * TILE}, lettering, "#");
}

void platformer_draw_map(Canvas *canvas, const Moment *moment)
{
  const Platformer *game = &platformer_of(moment)->game;

  draw_runs(canvas, game, is_solid, TILE, INK_WALL);
  mark_grid(canvas, (Box){0, 0, PLATFORMER_WIDTH, PLATFORMER_HEIGHT}, TILE);
  draw_runs(canvas, game, is_grassy, 4, INK_Y);
  if (moment_shows(moment, PLATFORMER_AID_MAP))
    draw_characters(canvas, game);
  for (int row = 0; row < MAP_ROWS; row++)
    for (int column = 0; column < MAP_COLUMNS; column++)
      draw_thing(canvas, game, row, column);
}
