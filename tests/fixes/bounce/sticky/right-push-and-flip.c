#include "../../../../src/scenes/court/court.h"

/* Never asks which way the ball is going: pushing out is
 * enough. */
void walls(Court *game)
{
  Ball *ball = &game->ball;
  Walls wall = game->wall;
  double r = ball->radius;
  double x = clamp(ball->x, wall.left + r, wall.right - r);
  double y = clamp(ball->y, wall.top + r, wall.bottom - r);

  if (x != ball->x)
    ball->vx *= -1;
  if (y != ball->y)
    ball->vy *= -1;
  ball->x = x;
  ball->y = y;
}
