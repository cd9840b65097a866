/* Wrong: cannot bounce up off a brick's top. */
#include "../../../../src/scenes/bricks/bricks.h"

static bool was_level(Ball *ball, Brick brick)
{
  return ball->old_y + ball->radius > brick.top &&
         ball->old_y - ball->radius < brick.bottom;
}

void bounce(Bricks *game)
{
  Ball *ball = &game->ball;
  int sides = 0;
  for (int i = 0; i < game->hit_count; i++)
    sides += was_level(ball, game->hits[i]);
  if (sides > 0)
    ball->vx *= -1;
  else if (game->hit_count > 0)
    ball->vy = fabs(ball->vy);
}
