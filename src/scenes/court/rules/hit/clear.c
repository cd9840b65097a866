#include "../../court.h"

void hit(Court *game)
{
  Ball *ball = &game->ball;
  Paddle paddle = game->paddle;
  double clear = paddle.width / 2 + ball->radius + 1;

  ball->angle = 2 * PI - ball->angle;
  ball->x = paddle.x + paddle.facing * clear;
}
