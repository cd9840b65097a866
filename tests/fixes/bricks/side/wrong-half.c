#include "../../../../src/scenes/bricks/bricks.h"

void bounce(Bricks *game)
{
  Ball *ball = &game->ball;

  for (int i = 0; i < game->hit_count; i++) {
    if (ball->x < game->hits[i].left)
      ball->vx = -ball->vx;
    else
      ball->vy = -ball->vy;
  }
}
