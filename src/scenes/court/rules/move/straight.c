#include "../../court.h"

void move(Court *game)
{
  game->ball.x += game->ball.vx;
  game->ball.y += game->ball.vy;
}
