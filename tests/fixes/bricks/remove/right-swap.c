#include "../../../../src/scenes/bricks/bricks.h"

void blast(Bricks *game)
{
  for (int i = 0; i < game->brick_count;)
    if (game->bricks[i].row == game->bomb_row)
      game->bricks[i] = game->bricks[--game->brick_count];
    else
      i++;
}
