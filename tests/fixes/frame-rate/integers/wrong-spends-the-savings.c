#include "../../../../src/scenes/race/race.h"

void run(Race *game)
{
  Player *player = &game->player;

  game->saved += player->direction * game->speed * game->dt;
  player->x += trunc(game->saved);
  game->saved -= trunc(game->saved);
}
