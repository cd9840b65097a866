#include "../../../../src/scenes/bricks/bricks.h"

void bounce(Bricks *game)
{
  Ball *ball = &game->ball;

  if (game->hit_count > 1)
    game->hit_count = 1;
  for (int i = 0; i < game->hit_count; i++) {
    Brick brick = game->hits[i];
    if (ball->old_y + ball->radius > brick.top &&
        ball->old_y - ball->radius < brick.bottom)
      ball->vx = -ball->vx;
    else
      ball->vy = -ball->vy;
  }
}
