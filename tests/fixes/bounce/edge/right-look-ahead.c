#include "../../../../src/scenes/court/court.h"

/* Turns round when the next move would enter a wall. */
void walls(Court *game)
{
  Ball *ball = &game->ball;
  Walls wall = game->wall;
  double r = ball->radius;
  double x = ball->x + ball->vx;
  double y = ball->y + ball->vy;

  if (y - r < wall.top || y + r > wall.bottom)
    ball->vy *= -1;
  if (x - r < wall.left || x + r > wall.right)
    ball->vx *= -1;
}
