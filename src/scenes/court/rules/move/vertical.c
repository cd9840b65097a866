#include "../../court.h"

void move(Court *game)
{
  game->ball.y = game->ball.y + game->ball.vy;
}
