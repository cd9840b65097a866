#include "../../../../src/scenes/court/court.h"

void aim(Court *game)
{
  game->ball.angle = game->degrees * 3.14 / 180;
}
