#include "../../../../src/scenes/grid/grid.h"

void eat(Grid *game)
{
  Cell now = game->player;
  bool arrived = now.row != game->previous.row ||
                 now.column != game->previous.column;
  if (arrived && game->map[now.row][now.column] == 'X')
    game->score++;
}
