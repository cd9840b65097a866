#include "../../court.h"

void turn(Court *game)
{
  Ball *ball = &game->ball;
  double most = game->target.turn_rate;
  double gap = game->target.angle - ball->angle;

  ball->angle += clamp(gap, -most, most);
  ball->angle = fmod(ball->angle + 2 * PI, 2 * PI);
}
