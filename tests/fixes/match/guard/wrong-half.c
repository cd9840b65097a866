#include "../../../../src/scenes/court/court.h"

/* Mirrors the guard, which still lets a ball rattle along the
 * front half. */
void hit(Court *game)
{
  if ((game->ball.x - game->paddle.x) * game->paddle.facing >
      0)
    game->ball.vx = -game->ball.vx;
}
