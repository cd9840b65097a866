#include "../../../../src/scenes/drop/drop.h"

void hit_floor(Drop *game)
{
  Ball *ball = &game->ball;
  double resting = game->floor.top - ball->radius;

  if (ball->y > resting) {
    ball->y = resting;
    ball->vy = 0;
  }
}
