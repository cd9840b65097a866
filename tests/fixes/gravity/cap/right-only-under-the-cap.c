#include "../../../../src/scenes/drop/drop.h"

void accelerate(Drop *game)
{
  Ball *ball = &game->ball;

  if (ball->vy < game->cap)
    ball->vy = fmin(ball->vy + game->gravity, game->cap);
}
