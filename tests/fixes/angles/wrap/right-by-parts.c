#include "../../../../src/scenes/court/court.h"

/* Sets vx and vy, and leaves the angle to follow. */
void walls(Court *game)
{
  Ball *ball = &game->ball;

  if (ball->y - ball->radius < game->wall.top)
    ball->vy = fabs(ball->vy);
  if (ball->y + ball->radius > game->wall.bottom)
    ball->vy = -fabs(ball->vy);
  if (ball->x - ball->radius < game->wall.left)
    ball->vx = fabs(ball->vx);
  if (ball->x + ball->radius > game->wall.right)
    ball->vx = -fabs(ball->vx);
}
