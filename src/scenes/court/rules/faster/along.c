#include "../../court.h"

void faster(Court *game)
{
  Ball *ball = &game->ball;

  ball->speed = fmin(ball->speed + game->speed_up, game->cap);
}
