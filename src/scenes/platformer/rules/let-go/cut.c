#include "../../platformer.h"

void let_go(Platformer *game)
{
  Player *player = &game->player;
  bool rising_fast = player->vy < -game->hop_speed;

  if (rising_fast && !game->input.held.space)
    player->vy = -game->hop_speed;
}
