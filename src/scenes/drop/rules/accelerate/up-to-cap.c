#include "../../drop.h"

void accelerate(Drop *game)
{
  Ball *ball = &game->ball;

  ball->vy = fmin(ball->vy + game->gravity, game->cap);
}
