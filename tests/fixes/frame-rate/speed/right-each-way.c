#include "../../../../src/scenes/race/race.h"

void run(Race *game)
{
  Player *player = &game->player;

  if (player->direction > 0)
    player->x += game->speed * game->dt;
  if (player->direction < 0)
    player->x -= game->speed * game->dt;
}
