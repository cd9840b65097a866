#include "../../../../src/scenes/drop/drop.h"

void hit_floor(Drop *game)
{
  Ball *ball = &game->ball;

  ball->y = game->floor.top - ball->radius;
  ball->vy = 0;
}
