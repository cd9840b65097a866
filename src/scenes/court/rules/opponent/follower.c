#include "../../court.h"

void opponent(Court *game)
{
  Paddle *paddle = &game->right;
  double step = game->follower.speed;

  if (game->ball.x <= 275)
    return;

  paddle->target = game->ball.y;
  if (paddle->target < paddle->y)
    step_by(game, -step);
  if (paddle->target > paddle->y)
    step_by(game, step);
}
