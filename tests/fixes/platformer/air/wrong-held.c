#include "../../../../src/scenes/platformer/platformer.h"

void jump(Platformer *game)
{
  Player *player = &game->player;

  if (game->input.held.space && player->on_ground)
    player->vy = -game->jump_speed;
}
