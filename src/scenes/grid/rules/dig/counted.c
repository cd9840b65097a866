#include "../../grid.h"

void dig(Grid *game)
{
  int row = game->player.row;
  int column = game->player.column;
  char thing = game->map[row][column];

  if (thing != ' ')
    game->digs -= 1;
  if (thing == '*')
    game->digs += game->digs_per_gem;
}
