#include "../../../../src/scenes/court/court.h"

/* Notices the crossing, but uses the y at the end of the
 * jump. */
void touch(Court *game)
{
  Ball *ball = &game->ball;
  Paddle paddle = game->paddle;
  double reach_x = paddle.width / 2 + ball->radius;
  double reach_y = paddle.height / 2 + ball->radius;
  double face = paddle.x + reach_x;

  game->touching = game->from.x > face && ball->x <= face &&
                   fabs(ball->y - paddle.y) <= reach_y;
  if (game->touching)
    ball->x = face;
}
