#include "../../../../src/scenes/grid/grid.h"

void eat(Grid *game)
{
  int row = game->player.row;
  int column = game->player.column;

  if (game->screen[row][column] == 'X')
    game->score += 1;
}
