#include "../../race.h"

void jump(Race *game)
{
  Player *player = &game->player;
  Keys held = game->input.held;

  if ((held.space || held.up) && player->y >= game->ground)
    player->vy = -game->launch;
}
