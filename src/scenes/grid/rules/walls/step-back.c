#include "../../grid.h"

void walls(Grid *game)
{
  int row = game->player.row;
  int column = game->player.column;

  if (game->map[row][column] == '#')
    game->player = game->previous;
}
