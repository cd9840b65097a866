#include "../../court.h"

void walls(Court *game)
{
  Ball *ball = &game->ball;
  Walls wall = game->wall;
  double r = ball->radius;

  if (ball->y - r <= wall.top || ball->y + r >= wall.bottom)
    ball->vy = -ball->vy;

  if (ball->x - r <= wall.left || ball->x + r >= wall.right)
    ball->vx = -ball->vx;
}
