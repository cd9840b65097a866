#include "../../../../src/scenes/race/race.h"

void fall(Race *game)
{
  Player *player = &game->player;
  double gain = game->gravity * game->dt;
  double half = player->vy < 0 ? gain / 2 : 0;

  player->y += (player->vy + half) * game->dt;
  player->vy += gain;
}
