#include "../../court.h"

void deflect(Court *game)
{
  Ball *ball = &game->ball;
  Paddle paddle = game->paddle;
  double offset = ball->y - paddle.y;
  double tilt = 0;

  /* The middle third reaches a sixth each way. */
  if (offset < -paddle.height / 6)
    tilt = -PI / 4;
  if (offset > paddle.height / 6)
    tilt = PI / 4;

  ball->angle = PI / 2 + tilt;
  if (paddle.facing < 0)
    ball->angle = 2 * PI - ball->angle;
}
