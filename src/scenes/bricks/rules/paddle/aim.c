#include "../../bricks.h"

void paddle(Bricks *game)
{
  Ball *ball = &game->ball;
  double top = game->paddle.top;
  double reach = game->paddle.width / 2 + ball->radius;
  double offset = (ball->x - game->paddle.x) / reach;
  bool landing = ball->vy > 0 && ball->old_y <= top &&
                 ball->y + ball->radius >= top;

  if (landing && offset >= -1 && offset <= 1) {
    double speed = game->speed + game->extra_speed;
    /* Less than 1, so that some speed is left for vy. */
    ball->vx = 0.85 * offset * speed;
    ball->vy = -sqrt(speed * speed - ball->vx * ball->vx);
  }
}
