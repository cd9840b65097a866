#include "../../../../src/scenes/race/race.h"

void read_clock(Race *game)
{
  if (game->frame_time > 0.05)
    game->frame_time = 0.05;
  game->dt = game->frame_time;
  game->updates = 1;
}
