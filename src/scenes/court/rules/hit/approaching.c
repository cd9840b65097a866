#include "../../court.h"

void hit(Court *game)
{
  Ball *ball = &game->ball;

  if (ball->vx * game->paddle.facing < 0)
    ball->angle = 2 * PI - ball->angle;
}
