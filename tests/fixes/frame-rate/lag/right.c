#include "../../../../src/scenes/race/race.h"

void read_clock(Race *game)
{
  game->updates = ceil(game->frame_time / 0.02);
  game->dt = game->frame_time / game->updates;
}
