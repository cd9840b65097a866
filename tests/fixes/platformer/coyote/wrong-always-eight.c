#include "../../../../src/scenes/platformer/platformer.h"

void jump(Platformer *game)
{
  Player *player = &game->player;

  if (game->input.pressed.space &&
      player->since_ground <= 8) {
    player->vy = -game->jump_speed;
    player->since_ground = LONG_AGO;
  }
}
