#include "../../../../src/scenes/court/court.h"

/* Lets a ball go that is already past the paddle's centre. */
void hit(Court *game)
{
  Ball *ball = &game->ball;
  Paddle paddle = game->paddle;

  if ((ball->x - paddle.x) * paddle.facing > 0 &&
      ball->vx * paddle.facing < 0)
    ball->vx *= -1;
}
