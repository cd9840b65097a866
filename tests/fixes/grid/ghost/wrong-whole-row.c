/* Wrong: erases the other Xs of the row. */
#include "../../../../src/scenes/grid/grid.h"

void eat(Grid *game)
{
  int row = game->player.row;
  int col = game->player.column;
  bool full = game->map[row][col] != ' ';
  if (full) {
    game->score++;
    for (int c = LEFT_COLUMN; c <= RIGHT_COLUMN; c++)
      game->map[row][c] = ' ';
  }
}
