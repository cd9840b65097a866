#include "../../../../src/scenes/court/court.h"

/* Stops short of straight up, but not of straight down. */
void curve(Court *game)
{
  Ball *ball = &game->ball;
  Spin *spin = &game->spin;
  double ticks = spin->duration * game->tick_rate;
  if (spin->age >= ticks)
    return;

  spin->age += 1;
  double next = ball->angle + spin->way * spin->total / ticks;
  ball->angle =
    clamp(next, game->margin, 2 * PI - game->margin);
}
