#include "../../../../src/scenes/bricks/bricks.h"

void bounce(Bricks *game)
{
  Ball *ball = &game->ball;

  for (int i = 0; i < game->hit_count; i++) {
    ball->vx = -ball->vx;
    ball->vy = -ball->vy;
  }
}
