#include "../../race.h"

void fall(Race *game)
{
  Player *player = &game->player;
  double gain = game->gravity * game->dt;

  player->y += (player->vy + gain / 2) * game->dt;
  player->vy += gain;
}
