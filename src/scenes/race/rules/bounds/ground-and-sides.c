#include "../../race.h"

void bounds(Race *game)
{
  Player *player = &game->player;
  double r = player->radius;

  player->x = clamp(player->x, r, 550 - r);
  if (player->y >= game->ground) {
    player->y = game->ground;
    player->vy = 0;
  }
}
