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
  double length = hypot(ball->vx, ball->vy);
  ball->vx *= 5 / length;
  ball->vy *= 5 / length;
}
