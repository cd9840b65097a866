#include "../../../../src/scenes/race/race.h"

void fall(Race *game)
{
  game->player.vy += game->gravity * game->dt / 2;
  game->player.y += game->player.vy * game->dt;
  game->player.vy += game->gravity * game->dt / 2;
}
