#include "../../court.h"

void walls(Court *game)
{
  Ball *ball = &game->ball;
  Walls wall = game->wall;
  double r = ball->radius;

  if ((ball->y - r <= wall.top && ball->vy < 0) ||
      (ball->y + r >= wall.bottom && ball->vy > 0))
    ball->vy = -ball->vy;

  if ((ball->x - r <= wall.left && ball->vx < 0) ||
      (ball->x + r >= wall.right && ball->vx > 0))
    ball->vx = -ball->vx;

  ball->y = clamp(ball->y, wall.top + r, wall.bottom - r);
  ball->x = clamp(ball->x, wall.left + r, wall.right - r);
}
