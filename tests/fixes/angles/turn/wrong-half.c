#include "../../../../src/scenes/court/court.h"

/* Takes the short way clockwise only. */
void turn(Court *game)
{
  double gap = game->target.angle - game->ball.angle;
  double most = game->target.turn_rate;

  if (gap < -PI)
    gap += 2 * PI;
  game->ball.angle =
    fmod(game->ball.angle + clamp(gap, -most, most) + 2 * PI,
         2 * PI);
}
