#include "../../../../src/scenes/drop/drop.h"

void accelerate(Drop *game)
{
  game->ball.vy = game->cap;
}
