#include "../../court.h"

void serve(Court *game)
{
  double margin = game->serve.margin;
  double angle =
    random_between(&game->random, margin, PI - margin);
  if (!game->serve.to_right)
    angle += PI;

  game->ball.x = 275;
  game->ball.y = 200;
  game->ball.angle = angle;
  game->ball.speed = game->serve.speed;

  game->spin.way = 0;
  game->right.y = 200;
  game->mind.decided = false;
  game->mind.locked = true;
}
