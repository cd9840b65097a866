#include "../../bricks.h"

static bool was_level(Ball *ball, Brick brick)
{
  return ball->old_y + ball->radius > brick.top &&
         ball->old_y - ball->radius < brick.bottom;
}

void bounce(Bricks *game)
{
  Ball *ball = &game->ball;
  bool from_side = false;

  for (int i = 0; i < game->hit_count; i++) {
    if (was_level(ball, game->hits[i]))
      from_side = true;
  }

  if (from_side)
    ball->vx = -ball->vx;
  else if (game->hit_count > 0)
    ball->vy = -ball->vy;
}
