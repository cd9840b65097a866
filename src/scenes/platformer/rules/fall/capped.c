#include "../../platformer.h"

void fall(Platformer *game)
{
  Player *player = &game->player;

  player->vy += game->gravity;
  player->vy = fmin(player->vy, game->max_fall);
}
