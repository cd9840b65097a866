#include "../../../../src/scenes/court/court.h"

/* Walks along the path a pixel at a time. */
void touch(Court *game)
{
  Ball *ball = &game->ball;
  Paddle paddle = game->paddle;
  double reach_x = paddle.width / 2 + ball->radius;
  double reach_y = paddle.height / 2 + ball->radius;
  Point from = game->from;
  int steps =
    1 + (int)hypot(ball->x - from.x, ball->y - from.y);

  for (int i = 1; i <= steps && !game->touching; i++) {
    double x = from.x + (ball->x - from.x) * i / steps;
    double y = from.y + (ball->y - from.y) * i / steps;
    if (fabs(x - paddle.x) <= reach_x &&
        fabs(y - paddle.y) <= reach_y) {
      game->touching = true;
      ball->x = x;
      ball->y = y;
    }
  }
}
