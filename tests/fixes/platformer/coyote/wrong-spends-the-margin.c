#include "../../../../src/scenes/platformer/platformer.h"

void jump(Platformer *game)
{
  Player *player = &game->player;

  if (game->input.pressed.space &&
      player->since_ground <= game->coyote) {
    player->vy = -game->jump_speed;
    game->coyote = 0;
  }
}
