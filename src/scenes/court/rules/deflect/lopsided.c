#include "../../court.h"

void deflect(Court *game)
{
  Ball *ball = &game->ball;
  Paddle paddle = game->paddle;
  double offset = ball->y - paddle.y;
  double part = offset / (paddle.height / 2);

  double aim = part > 0 ? PI * part : 0;
  if (paddle.facing < 0)
    aim = PI + aim;

  ball->angle = (ball->angle + aim) / 2;
}
