#include "../../court.h"

void curve(Court *game)
{
  Ball *ball = &game->ball;
  Spin *spin = &game->spin;
  double ticks = round(spin->duration * game->tick_rate);

  if (spin->age >= ticks)
    spin->way = 0;
  if (spin->way == 0)
    return;

  double turn = spin->way * spin->total / ticks;
  spin->age += 1;
  ball->vy += turn * ball->vx;
}
