#include "../../../../src/scenes/court/court.h"

void hit(Court *game)
{
  game->ball.vx = game->paddle.facing * fabs(game->ball.vx);
}
