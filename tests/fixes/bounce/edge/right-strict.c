#include "../../../../src/scenes/court/court.h"

/* Tests with <, though the demo's ball lands exactly on each
 * wall. */
void walls(Court *game)
{
  Ball *ball = &game->ball;
  Walls wall = game->wall;
  double r = ball->radius;

  if (ball->y < wall.top + r || ball->y > wall.bottom - r)
    ball->vy *= -1;
  if (ball->x < wall.left + r || ball->x > wall.right - r)
    ball->vx *= -1;
}
