#include "../../../../src/scenes/race/race.h"

void run(Race *game)
{
  Player *player = &game->player;

  game->dt = 1.0 / 60;
  player->x += player->direction * game->speed * game->dt;
}
