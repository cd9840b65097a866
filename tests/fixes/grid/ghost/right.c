#include "../../../../src/scenes/grid/grid.h"

void eat(Grid *game)
{
  char *cell =
    &game->map[game->player.row][game->player.column];
  game->score += *cell == 'X';
  *cell = ' ';
}
