#include "../../../../src/scenes/platformer/platformer.h"

void jump(Platformer *game)
{
  Player *player = &game->player;

  if (player->since_press <= game->coyote &&
      player->since_ground <= game->coyote) {
    player->vy = -game->jump_speed;
    player->since_press = LONG_AGO;
    player->since_ground = LONG_AGO;
  }
}
