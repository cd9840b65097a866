#include "../../../../src/scenes/grid/grid.h"

void eat(Grid *game)
{
  int row = game->player.row;
  int column = game->player.column;

  if (game->map[row][column] != ' ' && !game->scored) {
    game->score += 1;
    game->scored = true;
  }
}
