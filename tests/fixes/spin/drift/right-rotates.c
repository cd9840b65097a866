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
  double vx = ball->vx;
  ball->vx = vx * cos(turn) - ball->vy * sin(turn);
  ball->vy = vx * sin(turn) + ball->vy * cos(turn);
}
