#include "../../../../src/scenes/court/court.h"

/* Leaves the mirror angle out, and fans out to the margin. */
void deflect(Court *game)
{
  Paddle paddle = game->paddle;
  double reach = paddle.height / 2 + game->ball.radius;
  double part = (game->ball.y - paddle.y) / reach;
  double tilt = part * (PI / 2 - game->margin);

  game->ball.angle = PI + paddle.facing * (tilt - PI / 2);
}
