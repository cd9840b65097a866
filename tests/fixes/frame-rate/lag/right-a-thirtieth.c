#include "../../../../src/scenes/race/race.h"

void read_clock(Race *game)
{
  game->dt = fmin(game->frame_time, 1.0 / 30);
  game->updates = 1;
}
