#include "../../../../src/scenes/bricks/bricks.h"

void bounce(Bricks *game)
{
  Ball *ball = &game->ball;

  for (int i = 0; i < game->hit_count; i++) {
    Brick brick = game->hits[i];
    if (ball->old_y + ball->radius <= brick.top)
      ball->vy = -fabs(ball->vy);
    else if (ball->old_y - ball->radius >= brick.bottom)
      ball->vy = fabs(ball->vy);
    else
      ball->vx = ball->old_x < brick.left ? -fabs(ball->vx)
                                          : fabs(ball->vx);
  }
}
