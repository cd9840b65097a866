#include "../../court.h"

void aim(Court *game)
{
  game->ball.angle = game->degrees;
}
