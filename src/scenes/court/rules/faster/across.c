#include "../../court.h"

void faster(Court *game)
{
  Ball *ball = &game->ball;

  if (ball->vx > 0)
    ball->vx += game->speed_up;
  else
    ball->vx -= game->speed_up;
}
