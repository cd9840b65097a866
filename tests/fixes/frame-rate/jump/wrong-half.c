#include "../../../../src/scenes/race/race.h"

void fall(Race *game)
{
  game->player.vy += game->gravity * game->dt;
  game->player.y += game->player.vy * game->dt;
}
