#include "../../race.h"

void run(Race *game)
{
  Player *player = &game->player;
  double vx = player->direction * game->speed;

  player->x = trunc(player->x + vx * game->dt);
}
