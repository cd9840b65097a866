#include "../../grid.h"

void eat(Grid *game)
{
  int row = game->player.row;
  int column = game->player.column;
  char thing = game->map[row][column];

  if (thing == 'X')
    game->score += 1;
  if (thing == '$')
    game->score += game->worth.gold;
  if (thing == '*')
    game->score += game->worth.gem;
  if (thing == '!')
    game->score += game->worth.trap;

  game->map[row][column] = ' ';
}
