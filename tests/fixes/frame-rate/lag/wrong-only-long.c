#include "../../../../src/scenes/race/race.h"

void read_clock(Race *game)
{
  double t = game->frame_time;
  game->updates = 1;
  game->dt = t > 0.25 ? 0.05 : t;
}
