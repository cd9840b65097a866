#include "../../../../src/scenes/bricks/bricks.h"

void bounce(Bricks *game)
{
  Ball *ball = &game->ball;

  if (game->hit_count == 0)
    return;
  Brick brick = game->hits[0];
  if (ball->old_y + ball->radius > brick.top &&
      ball->old_y - ball->radius < brick.bottom)
    ball->vx = -ball->vx;
  else
    ball->vy = -ball->vy;
}
