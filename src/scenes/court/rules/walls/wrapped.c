#include "../../court.h"

static double wrap(double angle)
{
  angle -= 2 * PI * floor(angle / (2 * PI));
  if (angle >= 2 * PI)
    return 0;
  return angle;
}

void walls(Court *game)
{
  Ball *ball = &game->ball;
  Walls wall = game->wall;
  double r = ball->radius;

  if ((ball->y - r <= wall.top && ball->vy < 0) ||
      (ball->y + r >= wall.bottom && ball->vy > 0))
    ball->angle = wrap(PI - ball->angle);

  if ((ball->x - r <= wall.left && ball->vx < 0) ||
      (ball->x + r >= wall.right && ball->vx > 0))
    ball->angle = wrap(2 * PI - ball->angle);

  ball->y = clamp(ball->y, wall.top + r, wall.bottom - r);
  ball->x = clamp(ball->x, wall.left + r, wall.right - r);
}
