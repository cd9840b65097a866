#include "../../../../src/scenes/race/race.h"

void read_clock(Race *game)
{
  game->dt = game->frame_time;
  game->updates = game->frame_time < 0.05;
}
