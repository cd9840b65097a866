#include "../../../../src/scenes/court/court.h"

/* Tilts a level serve, and sets vx and vy. */
void serve(Court *game)
{
  Ball *ball = &game->ball;
  double most = PI / 2 - game->serve.margin;
  double tilt = random_between(&game->random, -most, most);

  ball->x = 275;
  ball->y = 200;
  ball->vx = ball->speed * cos(tilt);
  ball->vy = ball->speed * sin(tilt);
  if (!game->serve.to_right)
    ball->vx *= -1;
}
