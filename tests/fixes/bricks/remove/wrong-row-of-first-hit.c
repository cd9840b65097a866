#include "../../../../src/scenes/bricks/bricks.h"

void blast(Bricks *game)
{
  for (int i = game->brick_count - 1; i >= 0; i--)
    if (game->bricks[i].row == game->hits[0].row)
      remove_brick(game, i);
}
