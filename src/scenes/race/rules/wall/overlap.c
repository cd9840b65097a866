#include "../../race.h"

void wall(Race *game)
{
  Player *player = &game->player;
  Wall block = game->wall;
  double r = player->radius;

  if (player->x + r > block.x &&
      player->x - r < block.x + block.thickness)
    player->x = block.x - r;
}
