#include "../../court.h"

void deflect(Court *game)
{
  Ball *ball = &game->ball;
  Paddle paddle = game->paddle;
  double offset = ball->y - paddle.y;
  double part = offset / (paddle.height / 2);

  double aim = PI / 2 + PI / 2 * clamp(part, -1, 1);
  if (paddle.facing < 0)
    aim = 2 * PI - aim;

  ball->angle = (ball->angle + aim) / 2;

  double level = PI - paddle.facing * PI / 2;
  double most = PI / 2 - game->margin;
  ball->angle =
    clamp(ball->angle, level - most, level + most);
}
