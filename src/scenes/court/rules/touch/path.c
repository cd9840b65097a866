#include "../../court.h"

void touch(Court *game)
{
  Ball *ball = &game->ball;
  Paddle paddle = game->paddle;
  double reach_x = paddle.width / 2 + ball->radius;
  double reach_y = paddle.height / 2 + ball->radius;

  game->touching = fabs(ball->x - paddle.x) <= reach_x &&
                   fabs(ball->y - paddle.y) <= reach_y;

  Point from = game->from;
  double face = paddle.x + paddle.facing * reach_x;
  double before = (from.x - face) * paddle.facing;
  double after = (ball->x - face) * paddle.facing;
  if (before > 0 && after <= 0) {
    double share = before / (before - after);
    double y = from.y + share * (ball->y - from.y);
    if (fabs(y - paddle.y) <= reach_y) {
      game->touching = true;
      ball->x = face;
      ball->y = y;
    }
  }
}
