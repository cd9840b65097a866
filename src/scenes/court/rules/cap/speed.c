#include "../../court.h"

void cap(Court *game)
{
  if (game->ball.speed > game->cap)
    game->ball.speed = game->cap;
}
