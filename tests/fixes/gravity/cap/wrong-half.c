#include "../../../../src/scenes/drop/drop.h"

void accelerate(Drop *game)
{
  if (game->ball.vy < game->cap)
    game->ball.vy += game->gravity;
}
