#include "../../court.h"

void direction(Court *game)
{
  Ball *ball = &game->ball;

  ball->vx = ball->speed * sin(ball->angle);
  ball->vy = -ball->speed * cos(ball->angle);
}
