#include "../../bricks.h"

void walls(Bricks *game)
{
  Ball *ball = &game->ball;
  Edges edge = game->edge;
  double r = ball->radius;

  if ((ball->y - r <= edge.top && ball->vy < 0) ||
      (ball->y + r >= edge.bottom && ball->vy > 0))
    ball->vy = -ball->vy;

  if ((ball->x - r <= edge.left && ball->vx < 0) ||
      (ball->x + r >= edge.right && ball->vx > 0))
    ball->vx = -ball->vx;

  ball->y = clamp(ball->y, edge.top + r, edge.bottom - r);
  ball->x = clamp(ball->x, edge.left + r, edge.right - r);
}
