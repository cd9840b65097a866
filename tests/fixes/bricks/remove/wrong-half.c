#include "../../../../src/scenes/bricks/bricks.h"

void blast(Bricks *game)
{
  while (game->brick_count > 0 &&
         game->bricks[0].row == game->bomb_row)
    remove_brick(game, 0);
}
