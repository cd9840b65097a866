#include "../../../../src/scenes/court/court.h"

void hit(Court *game)
{
  if (game->ball.angle > PI)
    game->ball.angle = 2 * PI - game->ball.angle;
}
