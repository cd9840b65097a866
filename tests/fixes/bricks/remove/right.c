#include "../../../../src/scenes/bricks/bricks.h"

void blast(Bricks *game)
{
  int kept = 0;
  for (int i = 0; i < game->brick_count; i++)
    if (game->bricks[i].row != game->bomb_row)
      game->bricks[kept++] = game->bricks[i];
  game->brick_count = kept;
}
