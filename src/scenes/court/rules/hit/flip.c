#include "../../court.h"

void hit(Court *game)
{
  Ball *ball = &game->ball;
  Paddle paddle = game->paddle;

  if (ball->vx * paddle.facing < 0)
    ball->vx = -ball->vx;
}
