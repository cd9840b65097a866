#include "../../court.h"

void serve(Court *game)
{
  Ball *ball = &game->ball;

  ball->x = 275;
  ball->y = 200;
  ball->vx = game->serve.vx;
  ball->vy = game->serve.vy;
  if (!game->serve.to_right)
    ball->vx = -ball->vx;
}
