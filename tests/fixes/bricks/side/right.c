#include "../../../../src/scenes/bricks/bricks.h"

void bounce(Bricks *game)
{
  Ball *ball = &game->ball;

  for (int i = 0; i < game->hit_count; i++) {
    Brick brick = game->hits[i];
    double across =
      fmin(ball->x - brick.left, brick.right - ball->x);
    double down =
      fmin(ball->y - brick.top, brick.bottom - ball->y);
    if (across < down)
      ball->vx *= -1;
    else
      ball->vy *= -1;
  }
}
