#include "../../../../src/scenes/race/race.h"

void read_clock(Race *game)
{
  game->dt = 1 / game->update_rate;
  game->saved += game->frame_time;
  game->updates = floor(game->saved / game->dt);
  game->saved -= game->updates * game->dt;
}
