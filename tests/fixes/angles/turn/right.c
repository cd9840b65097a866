#include "../../../../src/scenes/court/court.h"

void turn(Court *game)
{
  double apart = game->target.angle - game->ball.angle;
  double gap = atan2(sin(apart), cos(apart));
  double most = game->target.turn_rate;

  game->ball.angle =
    fmod(game->ball.angle + clamp(gap, -most, most) + 2 * PI,
         2 * PI);
}
