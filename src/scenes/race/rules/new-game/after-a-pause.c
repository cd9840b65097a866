#include "../../race.h"

void new_game(Race *game)
{
  game->safe_time = fmax(game->safe_time - game->dt, 0);
  if (game->safe_time > 0 || !game->input.held.space)
    return;

  game->lives = 3;
  game->score = 0;
  for (int i = 0; i < BARREL_COUNT; i++)
    game->barrels[i].vx = 0;
}
