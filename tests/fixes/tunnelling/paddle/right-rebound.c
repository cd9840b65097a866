#include "../../../../src/scenes/court/court.h"

/* Spends the rest of the move on the way back. */
void touch(Court *game)
{
  Ball *ball = &game->ball;
  Paddle paddle = game->paddle;
  double reach_x = paddle.width / 2 + ball->radius;
  double reach_y = paddle.height / 2 + ball->radius;
  double face = face_of(paddle, ball->radius);
  double y = ball->y + (face - ball->x) / ball->vx * ball->vy;

  game->touching = fabs(ball->x - paddle.x) < reach_x &&
                   fabs(ball->y - paddle.y) < reach_y;
  if ((game->from.x - face) * paddle.facing >= 0 &&
      (ball->x - face) * paddle.facing < 0 &&
      fabs(y - paddle.y) < reach_y) {
    game->touching = true;
    ball->x = 2 * face - ball->x;
  }
}
