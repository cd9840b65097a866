#include "../../../../src/scenes/court/court.h"

/* Has a margin of its own, so the slider does nothing. */
void curve(Court *game)
{
  Ball *ball = &game->ball;
  Spin *spin = &game->spin;
  double ticks = spin->duration * game->tick_rate;
  if (spin->age >= ticks)
    return;

  spin->age += 1;
  double next = ball->angle + spin->way * spin->total / ticks;
  if (ball->angle < PI)
    ball->angle = clamp(next, 0.3, PI - 0.3);
  else
    ball->angle = clamp(next, PI + 0.3, 2 * PI - 0.3);
}
