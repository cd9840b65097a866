#include "../../../../src/scenes/platformer/platformer.h"

void jump(Platformer *game)
{
  if (!game->player.on_ground)
    return;
  if (game->input.pressed.space) {
    game->player.vy -= game->jump_speed;
    game->player.on_ground = false;
  }
}
