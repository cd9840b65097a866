#include "../../../../src/scenes/bricks/bricks.h"

void bounce(Bricks *game)
{
  Ball *ball = &game->ball;

  for (int i = 0; i < game->hit_count; i++) {
    Brick brick = game->hits[i];
    if (game->hit_count == 2 && i == 1)
      break;
    if (ball->old_y + ball->radius > brick.top &&
        ball->old_y - ball->radius < brick.bottom)
      ball->vx = -ball->vx;
    else
      ball->vy = -ball->vy;
  }
}
