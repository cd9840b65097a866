#include "../../../../src/scenes/court/court.h"

/* Holds the ball inside, where it slides into a corner. */
void walls(Court *game)
{
  Ball *ball = &game->ball;
  double r = ball->radius;

  ball->x = fmax(fmin(ball->x, game->wall.right - r),
                 game->wall.left + r);
  ball->y = fmax(fmin(ball->y, game->wall.bottom - r),
                 game->wall.top + r);
}
