#include "../../../../src/scenes/platformer/platformer.h"

void jump(Platformer *game)
{
  if (game->input.pressed.space && game->player.vy == 0)
    game->player.vy = -game->jump_speed;
}
