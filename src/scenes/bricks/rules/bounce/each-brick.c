#include "../../bricks.h"

static bool was_level(Ball *ball, Brick brick)
{
  return ball->old_y + ball->radius > brick.top &&
         ball->old_y - ball->radius < brick.bottom;
}

void bounce(Bricks *game)
{
  Ball *ball = &game->ball;

  for (int i = 0; i < game->hit_count; i++) {
    if (was_level(ball, game->hits[i]))
      ball->vx = -ball->vx;
    else
      ball->vy = -ball->vy;
  }
}
