#include "../../../../src/scenes/court/court.h"

void curve(Court *game)
{
  Ball *ball = &game->ball;
  Spin *spin = &game->spin;
  double ticks = round(spin->duration * game->tick_rate);
  if (spin->age >= ticks)
    return;

  double turn = spin->way * spin->total / ticks;
  spin->age += 1;
  ball->vy += turn * ball->vx;
  double rest = pow(ball->speed, 2) - pow(ball->vy, 2);
  ball->vx = copysign(sqrt(fmax(rest, 0)), ball->vx);
}
