#include "../../race.h"

void read_clock(Race *game)
{
  game->dt = fmin(game->frame_time, 0.05);
  game->updates = 1;
}
