#include "../../grid.h"

void paint(Grid *game)
{
  Cell old = game->previous;
  Cell now = game->player;

  game->screen[old.row][old.column] = ' ';
  game->screen[now.row][now.column] = '@';
}
