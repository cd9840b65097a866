#include "../../../../src/scenes/race/race.h"

void fall(Race *game)
{
  Player *player = &game->player;
  double gain = game->gravity * game->dt;

  if (player->y >= game->ground && player->vy >= 0)
    return;
  player->vy += gain;
  player->y += (player->vy - gain / 2) * game->dt;
}
