#include "../../court.h"

void hit(Court *game)
{
  Ball *ball = &game->ball;

  ball->angle = 2 * PI - ball->angle;
}
