/* The maps: two that are fixed, and a mine that is different every time. */
#include "scenes/grid/model.h"

#include <stdlib.h>
#include <string.h>

enum {
  VEINS = 6,
  VEIN_LENGTH = 5,
  NEAREST_GEM = 6, /* in steps from the entrance */
};

static const char *const crosses[ROWS] = {
  // clang-format off
  [6]  = "           X  ",
  [8]  = "        X     ",
  [10] = "           X  ",
  [12] = "     X        ",
  [14] = " X            ",
  // clang-format on
};

static const char *const room[ROWS] = {
  // clang-format off
  [9]  = "  ########### ",
  [10] = "  #  $    $ # ",
  [11] = "  # ####### # ",
  [12] = "  # X#  * ! # ",
  [13] = "  #  #!###### ",
  [14] = "  # ! $     # ",
  [15] = "  ########### ",
  // clang-format on
};

static void copy_drawing(Grid *game, const char *const drawing[ROWS])
{
  for (int row = TOP_ROW; row <= BOTTOM_ROW; row++)
    if (drawing[row])
      memcpy(&game->map[row][LEFT_COLUMN], drawing[row], strlen(drawing[row]));
}

static void scatter_on_row(Grid *game, int row, char thing, double share)
{
  for (int column = LEFT_COLUMN; column <= RIGHT_COLUMN; column++)
    if (random_chance(&game->random, share))
      game->map[row][column] = thing;
}

static void scatter(Grid *game, char thing, double share)
{
  for (int row = TOP_ROW; row <= BOTTOM_ROW; row++)
    scatter_on_row(game, row, thing, share);
}

static int random_from(Grid *game, int first, int last)
{
  return first + random_below(&game->random, last - first + 1);
}

static Cell random_cell(Grid *game)
{
  int row = random_from(game, TOP_ROW, BOTTOM_ROW);
  return (Cell){row, random_from(game, LEFT_COLUMN, RIGHT_COLUMN)};
}

/* Gold comes in veins, so one nugget is a clue to the next. */
static void lay_vein(Grid *game)
{
  Cell cell = random_cell(game);
  for (int i = 0; i < VEIN_LENGTH && cell.row <= BOTTOM_ROW && cell.column <= RIGHT_COLUMN; i++) {
    game->map[cell.row][cell.column] = '$';
    if (random_chance(&game->random, 0.4))
      cell.row++;
    else
      cell.column++;
  }
}

/* Only every other row has rock, and always a gap, so nothing can be walled in. */
static void lay_rock(Grid *game, double share)
{
  for (int row = TOP_ROW + 1; row < BOTTOM_ROW; row += 2) {
    scatter_on_row(game, row, '#', share);
    game->map[row][random_from(game, LEFT_COLUMN, RIGHT_COLUMN)] = '.';
  }
}

static void bury_gems(Grid *game)
{
  for (int buried = 0; buried < GEMS_IN_A_MINE;) {
    Cell cell = random_cell(game);
    int steps = abs(cell.row - game->player.row) + abs(cell.column - game->player.column);
    if (steps >= NEAREST_GEM && game->map[cell.row][cell.column] != '*') {
      game->map[cell.row][cell.column] = '*';
      buried++;
    }
  }
}

static void build_mine(Grid *game, int depth)
{
  scatter(game, '.', 1);
  scatter(game, '!', fmin(0.04 + 0.03 * depth, 0.2));
  for (int i = 0; i < VEINS; i++)
    lay_vein(game);
  lay_rock(game, fmin(0.2 + 0.1 * depth, 0.7));
  bury_gems(game);
}

void grid_build_level(GridState *state)
{
  Grid *game = &state->game;
  state->built_level = state->level;
  state->built_clutter = state->clutter;
  memset(game->map, ' ', sizeof game->map);
  if (state->level == LEVEL_CROSSES)
    copy_drawing(game, crosses);
  if (state->level == LEVEL_ROOM)
    copy_drawing(game, room);
  if (state->level == LEVEL_MINE)
    build_mine(game, state->mine.depth);
  scatter(game, 'X', state->clutter);
  game->map[game->player.row][game->player.column] = ' ';

  if (state->level == LEVEL_MINE)
    memset(game->screen, UNLIT, sizeof game->screen);
  else
    memcpy(game->screen, game->map, sizeof game->screen);
}
