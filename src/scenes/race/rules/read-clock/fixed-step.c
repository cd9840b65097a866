#include "../../race.h"

void read_clock(Race *game)
{
  game->dt = 1 / game->update_rate;

  game->saved += game->frame_time;
  /* The 0.0001 keeps rounding from losing an update. */
  game->updates = floor(game->saved / game->dt + 0.0001);
  game->saved -= game->updates * game->dt;
}
