#include "../../../../src/scenes/court/court.h"

/* Cures the top end, and lets the angle go negative. */
void curve(Court *game)
{
  Ball *ball = &game->ball;
  Spin *spin = &game->spin;
  double ticks = spin->duration * game->tick_rate;
  if (spin->age >= ticks)
    return;

  spin->age += 1;
  double next = ball->angle + spin->way * spin->total / ticks;
  ball->angle = fmod(next, 2 * PI);
}
