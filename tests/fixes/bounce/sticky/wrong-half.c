#include "../../../../src/scenes/court/court.h"

/* Cures the floor, where the demo sticks, and no other wall.
 */
void walls(Court *game)
{
  Ball *ball = &game->ball;
  double r = ball->radius;

  if (ball->y - r <= game->wall.top ||
      (ball->y + r >= game->wall.bottom && ball->vy > 0))
    ball->vy = -ball->vy;
  if (ball->x - r <= game->wall.left ||
      ball->x + r >= game->wall.right)
    ball->vx = -ball->vx;
}
