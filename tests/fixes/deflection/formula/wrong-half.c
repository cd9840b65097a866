#include "../../../../src/scenes/court/court.h"

/* Evens out the left paddle, and leaves the right one upside
 * down. */
void deflect(Court *game)
{
  double part = (game->ball.y - game->paddle.y) / 30;
  double aim = PI / 2 + PI / 2 * clamp(part, -1, 1);

  if (game->paddle.facing < 0)
    aim = PI + aim;
  game->ball.angle = (game->ball.angle + aim) / 2;
}
