#include "../../../../src/scenes/court/court.h"

/* Goes on counting, and holds the angle at the margin. */
void curve(Court *game)
{
  Ball *ball = &game->ball;
  Spin *spin = &game->spin;
  double ticks = round(spin->duration * game->tick_rate);
  if (spin->age >= ticks || spin->way == 0)
    return;

  spin->age += 1;
  double next = ball->angle + spin->way * spin->total / ticks;
  double half = ball->angle < PI ? 0 : PI;
  ball->angle = half + clamp(next - half, game->margin,
                             PI - game->margin);
}
