#include "../../../../src/scenes/platformer/platformer.h"

void jump(Platformer *game)
{
  if (game->input.pressed.space &&
      game->player.since_ground <= game->coyote)
    game->player.vy = -game->jump_speed;
}
