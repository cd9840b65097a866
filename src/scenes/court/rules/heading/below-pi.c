#include "../../court.h"

void heading(Court *game)
{
  game->heading_right = game->ball.angle < PI;
}
