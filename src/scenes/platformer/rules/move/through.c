#include "../../platformer.h"

void move(Platformer *game)
{
  Player *player = &game->player;

  player->x += player->vx;
  player->y += player->vy;
}
