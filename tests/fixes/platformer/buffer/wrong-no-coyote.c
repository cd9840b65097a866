#include "../../../../src/scenes/platformer/platformer.h"

void jump(Platformer *game)
{
  Player *player = &game->player;

  if (player->since_press <= game->buffer &&
      player->on_ground) {
    player->vy = -game->jump_speed;
    player->since_press = LONG_AGO;
  }
}
