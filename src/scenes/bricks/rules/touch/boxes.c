#include "../../bricks.h"

void touch(Bricks *game)
{
  Ball ball = game->ball;
  double r = ball.radius;

  for (int i = 0; i < game->brick_count; i++) {
    Brick brick = game->bricks[i];

    if (ball.x + r > brick.left && ball.x - r < brick.right &&
        ball.y + r > brick.top && ball.y - r < brick.bottom)
      add_hit(game, brick);
  }
}
