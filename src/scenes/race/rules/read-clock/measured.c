#include "../../race.h"

void read_clock(Race *game)
{
  game->dt = game->frame_time;
  game->updates = 1;
}
