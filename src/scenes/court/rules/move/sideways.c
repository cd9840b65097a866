#include "../../court.h"

void move(Court *game)
{
  game->ball.x = game->ball.x + game->ball.vx;
}
