#include "../../../../src/scenes/grid/grid.h"

/* Erases the cell on the left, which is the one just visited
 * only when going right. */
void eat(Grid *game)
{
  int row = game->player.row;
  int column = game->player.column;
  if (game->moved && game->map[row][column] != ' ')
    game->score += 1;
  game->map[row][column - 1] = ' ';
}
