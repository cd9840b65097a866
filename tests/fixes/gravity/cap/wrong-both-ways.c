#include "../../../../src/scenes/drop/drop.h"

void accelerate(Drop *game)
{
  Ball *ball = &game->ball;

  ball->vy =
    clamp(ball->vy + game->gravity, -game->cap, game->cap);
}
