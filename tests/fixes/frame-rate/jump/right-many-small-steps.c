#include "../../../../src/scenes/race/race.h"

void fall(Race *game)
{
  Player *player = &game->player;
  double dt = game->dt / 200;

  for (int i = 0; i < 200; i++) {
    player->y += player->vy * dt;
    player->vy += game->gravity * dt;
  }
}
