#include "../../court.h"

void serve(Court *game)
{
  double angle = random_between(&game->random, 0, 2 * PI);

  game->ball.x = 275;
  game->ball.y = 200;
  game->ball.angle = angle;
}
