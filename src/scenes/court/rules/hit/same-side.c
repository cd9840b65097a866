#include "../../court.h"

void hit(Court *game)
{
  Ball *ball = &game->ball;
  Paddle paddle = game->paddle;

  if (ball->x > paddle.x)
    ball->vx = -ball->vx;
}
