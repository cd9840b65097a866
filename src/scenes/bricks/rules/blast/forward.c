#include "../../bricks.h"

void blast(Bricks *game)
{
  for (int i = 0; i < game->brick_count; i++) {
    if (game->bricks[i].row == game->bomb_row)
      remove_brick(game, i);
  }
}
