#include "../../court.h"

void touch(Court *game)
{
  Ball *ball = &game->ball;
  Paddle paddle = game->paddle;
  double reach_x = paddle.width / 2 + ball->radius;
  double reach_y = paddle.height / 2 + ball->radius;

  game->touching = fabs(ball->x - paddle.x) <= reach_x &&
                   fabs(ball->y - paddle.y) <= reach_y;
}
