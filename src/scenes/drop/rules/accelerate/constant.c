#include "../../drop.h"

void accelerate(Drop *game)
{
  Ball *ball = &game->ball;

  ball->vy += game->gravity;
}
