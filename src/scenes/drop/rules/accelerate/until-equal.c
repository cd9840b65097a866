#include "../../drop.h"

void accelerate(Drop *game)
{
  Ball *ball = &game->ball;

  if (ball->vy != game->cap)
    ball->vy += game->gravity;
}
